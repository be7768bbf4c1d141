<!-- @component Pins or unpins a record. Among the pins themselves, it also moves one up or down. -->
<script lang="ts" module>
  import { getContext, setContext } from 'svelte'

  const AMONG_PINS = Symbol()

  /** Call it while the column of pins starts. */
  export const arrangePinsHere = () => setContext(AMONG_PINS, true)
</script>

<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronUp from '@lucide/svelte/icons/chevron-up'
  import PinIcon from '@lucide/svelte/icons/pin'
  import { samePin } from '@shared/world/pins'
  import type { Pin } from '@shared/world/state'
  import { tick } from 'svelte'
  import { act } from '../session/session.svelte'
  import IconButton from './IconButton.svelte'
  import { isPinned, pins, togglePin } from './pins'

  let { pin, name }: { pin: Pin; name: string } = $props()

  const arranging = getContext(AMONG_PINS)
  const column = $derived(arranging ? pins() : [])
  const at = $derived(column.findIndex((other) => samePin(other, pin)))

  /** An element that is moved loses the focus. */
  async function move(past: Pin, { parentElement }: HTMLElement, way: string) {
    await act({ type: 'movePin', pin, past })
    await tick()
    const buttons = [`[title="Move ${way}"]`, '[title^=Move]'].map((one) =>
      parentElement?.querySelector<HTMLElement>(one),
    )
    buttons.find(Boolean)?.focus()
  }
</script>

{#snippet mover(way: string, icon: typeof ChevronUp, past?: Pin)}
  {#if past}
    <IconButton
      {icon}
      class="quiet small soft"
      label="Move {name} {way}"
      title="Move {way}"
      onclick={({ currentTarget }) => move(past, currentTarget, way)}
    />
  {/if}
{/snippet}

{@render mover('up', ChevronUp, column[at - 1])}
{@render mover('down', ChevronDown, column[at + 1])}
<IconButton
  icon={PinIcon}
  aria-pressed={isPinned(pin)}
  label="Pin {name} beside the party"
  title="Pin beside the party"
  onclick={() => togglePin(pin)}
/>
