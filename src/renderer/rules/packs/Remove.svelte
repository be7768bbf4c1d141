<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import IconButton from '../../ui/IconButton.svelte'

  let { what, onclick }: { what: string; onclick: () => unknown } = $props()
</script>

<IconButton icon={X} class="quiet small soft" label="Remove {what}" title="Remove {what}" {onclick} />
