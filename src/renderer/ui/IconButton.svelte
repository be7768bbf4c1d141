<!-- @component A button that shows only an icon. -->
<script lang="ts">
  import type X from '@lucide/svelte/icons/x'
  import type { HTMLButtonAttributes } from 'svelte/elements'

  interface Props extends HTMLButtonAttributes {
    icon: typeof X
    /** Its name, for those who cannot see the icon. */
    label: string
    size?: number
  }

  let { icon: Icon, label, size = 15, class: kind = 'quiet small', ...attributes }: Props = $props()
</script>

<button type="button" class={['icon', kind]} aria-label={label} {...attributes}><Icon {size} /></button>
