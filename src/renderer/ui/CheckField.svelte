<script lang="ts">
  interface Props {
    label: string
    checked: boolean
    hint?: string
    class?: string
    oncommit?: (checked: boolean) => void
  }

  let { label, checked = $bindable(), hint, class: className, oncommit }: Props = $props()
</script>

<label class={['tick', className]}>
  <input type="checkbox" bind:checked onchange={(event) => oncommit?.(event.currentTarget.checked)} />
  <span>
    {label}
    {#if hint}<span class="small soft">{hint}</span>{/if}
  </span>
</label>

<style>
  span {
    min-width: 0;
  }
</style>
