<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'

  let {
    label,
    multiple = false,
    onpick,
  }: { label: string; multiple?: boolean; onpick: (files: File[]) => void } = $props()
  let input: HTMLInputElement

  function picked() {
    const files = [...(input.files ?? [])]
    // Cleared, so that choosing the same file again after mending it reads it again.
    input.value = ''
    if (files.length > 0) onpick(files)
  }
</script>

<button type="button" onclick={() => input.click()}><FolderOpen size={16} />{label}</button>
<input type="file" hidden {multiple} bind:this={input} onchange={picked} />
