<!-- @component What a roll on a table gave, as the journal has it. -->
<script lang="ts">
  import type { EntryText } from '@shared/engine/entry'
  import Lines from '../ui/Lines.svelte'

  let { entry }: { entry: EntryText } = $props()
  const isWorking = ({ text }: { text: string }) => /^Rolled .*: [[(−\d]/s.test(text)
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="washed" role="group" aria-label="Last result" tabindex="0">
  <Lines lines={entry.lines.filter((line) => !isWorking(line))} />
  <div class="small soft"><Lines lines={entry.lines.filter(isWorking)} /></div>
</div>

<style>
  [role='group'] {
    max-height: min(9rem, 20vh);
    overflow: auto;
    border-inline-start: 3px solid var(--accent);
  }
</style>
