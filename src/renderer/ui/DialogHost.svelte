<!-- @component Holds a dialog, and tells if it fails outside its body, which has a boundary of its own. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte'

  interface Own {
    dialog: Component<Props>
    props: Props
    onerror: (error: unknown) => void
  }
  let { dialog: Shown, props, onerror }: Own = $props()
</script>

<svelte:boundary {onerror}><Shown {...props} /></svelte:boundary>
