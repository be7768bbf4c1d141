<!-- @component A button that is a ruled line of the card: a name, and what it costs or does. -->
<script lang="ts">
  interface Props {
    name: string
    detail: string
    magic?: boolean
    unready?: boolean
    onclick: () => unknown
  }

  let { name, detail, magic, unready, onclick }: Props = $props()
</script>

<button class={['quiet', { magic, unready }]} title={unready ? `${name}: not ready` : name} {onclick}>
  <span class="clipped">{name}</span>
  <span class="detail">{detail}</span>
</button>

<style>
  button {
    display: flex;
    width: 100%;
    min-height: 1.5rem;
    padding: 0 0.4rem;
    outline-offset: -2px;
  }
  /* A line of dots leads from the name to the detail. */
  button::before {
    content: '';
    flex: 1 0 0.25rem;
    order: 1;
    height: 0.6rem;
    border-bottom: 1px dotted var(--edge);
  }
  .detail {
    flex: none;
    order: 2;
    max-width: 65%;
    overflow: hidden;
    color: var(--accent);
    font-size: var(--small);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .magic .detail {
    color: var(--magic);
  }
  .unready,
  .unready .detail {
    color: var(--ink-soft);
    font-style: italic;
    font-weight: 450;
  }
</style>
