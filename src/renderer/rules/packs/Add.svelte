<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'

  let { what, onclick }: { what: string; onclick: () => unknown } = $props()
</script>

<button type="button" class="quiet small soft" {onclick}><Plus size={14} />{what}</button>
