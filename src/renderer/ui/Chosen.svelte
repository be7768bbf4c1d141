<!-- @component One of the things that have been chosen. A click takes it out again. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'

  let { name, verb = 'Leave out', onclick }: { name: string; verb?: string; onclick(): void } = $props()
</script>

<button type="button" class="small" aria-label="{verb} {name}" {onclick}>{name}<X size={14} /></button>
