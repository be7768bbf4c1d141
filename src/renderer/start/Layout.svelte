<!-- @component Where the parts of the screen go. Each keeps its room while it is empty, so nothing moves as they arrive. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    /** The name of the tab that is shown. */
    name: string
    children: Snippet
    top?: Snippet
    tabs?: Snippet
    side?: Snippet
    foot?: Snippet
    inert?: boolean
  }
  let { name, children, top, tabs, side, foot, inert }: Props = $props()
</script>

<div class="screen" {inert}>
  <header>{@render top?.()}</header>
  <nav aria-label="Views">{@render tabs?.()}</nav>
  {#key name}<main aria-label={name}>{@render children()}</main>{/key}
  <aside aria-label="Due and latest">{@render side?.()}</aside>
  <footer>{@render foot?.()}</footer>
</div>

<style>
  .screen {
    display: grid;
    grid-template:
      'header header' auto
      'nav aside' auto
      'main aside' minmax(0, 1fr)
      'footer footer' auto / minmax(0, 1fr) clamp(15rem, 22vw, 21rem);
    height: 100vh;
  }
  /* A part that has not changed is then not painted again. */
  .screen > * {
    isolation: isolate;
  }
  header {
    grid-area: header;
    /* The progress of long work hangs from it, over the rest. */
    z-index: 3;
    min-height: var(--top-bar);
    border-bottom: 1px solid var(--line);
    background: var(--ground);
  }
  nav {
    grid-area: nav;
    display: flex;
    flex-wrap: wrap;
    min-height: 2.375rem;
    padding: 0 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  main {
    grid-area: main;
    position: relative;
    overflow: auto;
    container: main / inline-size;
  }
  aside {
    grid-area: aside;
    min-height: 0;
    border-inline-start: 1px solid var(--line);
    background: var(--ground);
  }
  footer {
    grid-area: footer;
    min-height: calc(3.25rem + 1px);
    border-top: 1px solid var(--line);
    background: var(--ground);
  }

  /* Zoomed in, the page scrolls as a whole and quick entry stays at its foot. */
  @media (width < 56rem) {
    .screen {
      grid-template: 'header' 'nav' 'main' minmax(24rem, auto) 'aside' 'footer' / minmax(0, 1fr);
      height: auto;
      min-height: 100vh;
    }
    aside {
      border-inline-start: 0;
      border-top: 1px solid var(--line);
    }
    :global(html) {
      scroll-padding-bottom: 4rem;
    }
    footer {
      z-index: 2;
      position: sticky;
      bottom: 0;
    }
  }
</style>
