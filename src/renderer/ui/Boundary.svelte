<!-- @component Shows `instead` if its content fails to draw, so that the rest of the page goes on working. -->
<script lang="ts">
  import { messageOf } from '@shared/refusal'
  import { untrack, type Snippet } from 'svelte'

  interface Props {
    /** What the content is drawn from. It is tried again whenever this changes. */
    of: unknown
    children: Snippet
    instead: Snippet<[reason: string]>
  }
  let { of, children, instead }: Props = $props()

  const source = $derived(of)
  const retrying = (reset: () => void) => () => {
    const failedOn = untrack(() => source)
    $effect(() => {
      if (source !== failedOn) queueMicrotask(reset)
    })
  }
</script>

<svelte:boundary onerror={(error) => console.error(error)}>
  {@render children()}
  {#snippet failed(error, reset)}
    <div data-failed {@attach retrying(reset)}>{@render instead(messageOf(error))}</div>
  {/snippet}
</svelte:boundary>

<style>
  div {
    display: contents;
  }
</style>
