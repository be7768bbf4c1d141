<!-- @component Markdown, drawn element by element, so that no text is ever read as HTML. Load it lazily. -->
<script lang="ts">
  import { blocksOf, isCrowded, sizeOf, startOf, type Block, type Part } from '@shared/notes/markdown'
  import type { Snippet } from 'svelte'
  import { inBatches } from '../paint/batches.svelte'
  import Boundary from './Boundary.svelte'

  interface Props {
    text: string
    /** The level of the heading that it stands under. */
    under: number
    /** Draws each run of words, in place of plain text. */
    words?: Snippet<[string]>
    /** Draws a long text over several frames. That suits the screen, but paper needs it whole at once. */
    gradually?: boolean
  }
  let { text, under, words, gradually = false }: Props = $props()

  const PARTS_A_FRAME = 400

  let last: Block[] = []
  const blocks = $derived.by(() => (last = blocksOf(text, last)))
  const parts = $derived(blocks.map(({ part }) => part))
  // An edit can turn a table into one paragraph for a moment, and what was drawn must then come back at once.
  let largest = 0
  const drawn = inBatches(() => (gradually ? (largest = Math.max(largest, sizeOf(parts))) : 0), PARTS_A_FRAME)
  const shown = $derived(gradually ? startOf(parts, drawn()) : parts)
  const levelOf = (tag: string) => Number(/^h(\d)$/.exec(tag)?.[1] ?? 0)
  /** A text that starts at ## has no smaller headings than one that starts at #. */
  const highest = $derived(
    Math.min(6, ...parts.flatMap((part) => (typeof part !== 'string' && levelOf(part.tag)) || [])),
  )
  const elementOf = (tag: string) =>
    levelOf(tag) ? `h${Math.min(6, under + 1 + Math.max(0, levelOf(tag) - highest))}` : tag
</script>

<!-- prettier-ignore -->
{#snippet draw(children: Part['children'], plain: boolean)}{#each children as part, at (at)}{#if typeof part === 'string'}{#if words && !plain}{@render words(part)}{:else}{part}{/if}{:else if part.tag === 'br' || part.tag === 'hr'}<svelte:element this={part.tag} />{:else}{@render element(part)}{/if}{/each}{/snippet}

{#snippet element({ tag, children, start, align }: Part)}
  {const crowded = $derived(tag === 'table' && isCrowded({ tag, children }))}
  <svelte:element
    this={elementOf(tag)}
    {...{ start }}
    data-crowded={crowded || null}
    style:text-align={align}
  >
    {@render draw(children, tag === 'pre' || tag === 'small')}
  </svelte:element>
{/snippet}

<div class="markdown">
  <Boundary of={text}>
    {#each shown as part, at (blocks[at]?.key)}{@render draw([part], false)}{/each}
    {#snippet instead()}<pre>{text}</pre>{/snippet}
  </Boundary>
</div>

<style>
  /* Sized in em and inked in the current colour, so that it serves the screen and paper alike. */
  .markdown {
    --rule: color-mix(in srgb, currentColor 30%, transparent);
    overflow-wrap: anywhere;
  }
  .markdown :global {
    :is(p, ul, ol, blockquote, pre, table, hr) {
      margin: 0.45em 0 0;
    }
    :is(h2, h3, h4, h5, h6) {
      margin: 0.85em 0 0;
      font: 600 1.05em/1.2 var(--serif);
      break-after: avoid;
    }
    :is(h2, h3) {
      font-size: 1.2em;
    }
    :is(h2, h3, h4, h5, h6) + * {
      margin-top: 0.25em;
    }
    > :first-child,
    blockquote > :first-child,
    li > :is(ul, ol) {
      margin-top: 0;
    }
    :is(ul, ol) {
      padding-inline-start: 1.35em;
    }
    blockquote {
      padding-inline-start: 0.7em;
      border-inline-start: 3px solid var(--rule);
      font-style: italic;
    }
    pre {
      padding: 0.3em 0.5em;
      border: 1px solid var(--rule);
      font-size: 0.9em;
      white-space: pre-wrap;
    }
    code {
      padding: 0;
      background: none;
    }
    hr {
      border: 0;
      border-top: 1px solid var(--rule);
    }
    table {
      width: auto;
      min-width: min(100%, 20em);
      border-collapse: collapse;
    }
    :is(th, td) {
      padding: 0.15em 0.9em 0.15em 0;
      border-bottom: 1px solid var(--rule);
      text-align: start;
      vertical-align: baseline;
      overflow-wrap: break-word;
    }
    /* A browser shrinks every page of a job to fit one table that is too wide. */
    [data-crowded] :is(th, td) {
      overflow-wrap: anywhere;
    }
    :is(th, td):last-child {
      padding-inline-end: 0;
    }
  }
</style>
