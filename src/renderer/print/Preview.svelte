<script lang="ts">
  import type { Paper } from '@shared/bridge'
  import type { Snippet } from 'svelte'
  import { MARGIN, PAPERS } from './paper'

  interface Props {
    paper: Paper
    /** One for each of the children. */
    feet: string[]
    /** From 1. */
    page: number
    /** `starts` has the page on which each child begins. */
    oncount: (pages: number, starts: number[]) => void
    children: Snippet
  }
  const { paper, feet, page, oncount, children }: Props = $props()

  const PIXELS_PER_MM = 96 / 25.4
  const { width, height } = $derived(PAPERS[paper])
  let room = $state(0)
  let pages = $state(1)
  let starts = $state([1])
  const foot = $derived(feet[starts.findLastIndex((start) => start <= page)])
  const scale = $derived(Math.min(1, room / (width * PIXELS_PER_MM)))

  /** The sheet flows through page-sized columns, which the browser breaks by the rules it prints by. */
  function countPages(flow: HTMLElement) {
    const pitch = width * PIXELS_PER_MM
    function count() {
      const sheets = [...flow.children] as HTMLElement[]
      pages = Math.ceil(flow.scrollWidth / pitch)
      starts = sheets.map(
        ({ offsetLeft }) => 1 + Math.round((offsetLeft - (sheets[0]?.offsetLeft ?? 0)) / pitch),
      )
      oncount(pages, starts)
    }
    const changes = new MutationObserver(count)
    changes.observe(flow, { childList: true, characterData: true, subtree: true })
    document.fonts.addEventListener('loadingdone', count)
    const first = requestAnimationFrame(count)
    return () => {
      cancelAnimationFrame(first)
      changes.disconnect()
      document.fonts.removeEventListener('loadingdone', count)
    }
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="desk" aria-label="Preview" tabindex="0">
  <div bind:clientWidth={room}>
    <div class="frame" style:width="{width * scale}mm" style:height="{height * scale}mm">
      <div
        class="leaf sheet"
        style:--width="{width}mm"
        style:--height="{height}mm"
        style:--top="{MARGIN.top}mm"
        style:--side="{MARGIN.side}mm"
        style:--bottom="{MARGIN.bottom}mm"
        style:scale
      >
        <div class="flow" style:translate="{(1 - page) * width}mm" {@attach countPages}>
          {@render children()}
        </div>
        <p class="foot"><span>{foot}</span><span>Page {page} of {pages}</span></p>
      </div>
    </div>
  </div>
</section>

<style>
  .desk {
    min-height: 0;
    padding: 1rem;
    overflow: hidden scroll;
    border-radius: var(--radius);
    background: var(--ground);
  }

  .frame {
    margin-inline: auto;
    overflow: clip;
    box-shadow: 0 1px 8px #0006;
  }

  .leaf {
    position: relative;
    width: var(--width);
    height: var(--height);
    padding: var(--top) var(--side) var(--bottom);
    overflow: clip;
    background: #fff;
    transform-origin: 0 0;
  }

  .flow {
    height: 100%;
    column-width: var(--width);
    column-gap: calc(2 * var(--side));
    column-fill: auto;
  }

  /* The other pages lie beside the leaf, out of sight, and are on white too. */
  .flow > :global(*) {
    background: #fff;
  }

  .flow > :global(:not(:first-child)) {
    break-before: column;
  }

  .foot {
    position: absolute;
    inset: auto var(--side) 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: var(--bottom);
    color: #444;
    font-size: 8pt;
  }

  .foot :last-child {
    flex: 0 0 30mm;
    text-align: right;
  }
</style>
