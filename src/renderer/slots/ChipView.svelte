<!-- @component One chip, or several alike. It is a button if it has a command or a menu. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off'
  import type { Chip } from '@shared/world/rule-set'
  import { act, session } from '../session/session.svelte'
  import MenuItems from './MenuItems.svelte'
  import { actionsAt } from './rule-views'
  import Popover from '../ui/Popover.svelte'

  interface Props {
    chip: Chip
    owner: string
    /** The others that it stands for too. */
    alike?: Chip[]
    /** Which of a group have it, unless all do. */
    which?: string
  }

  let { chip, owner, alike = [], which }: Props = $props()
  const { text, warning, secret, command, question } = $derived(chip)
  const ids = $derived([chip, ...alike].flatMap((one) => one.question?.id ?? []))
</script>

{#snippet words()}
  {#if which}<b>{which}:</b>{/if}
  {text}{#if secret}<EyeOff size={13} role="img" aria-label="(secret)" />{/if}
{/snippet}

{#if command}
  <button class={['small', { danger: warning }]} aria-label="{text}: {owner}" onclick={() => act(command)}>
    {@render words()}
  </button>
{:else if question}
  <Popover
    menu
    class={['chip asks', { warning }]}
    aria-label="{text}{secret ? ' (secret)' : ''}: {owner}"
    trigger={words}
  >
    <MenuItems parts={actionsAt('chip', session.campaign, { about: question.about, ids })} />
  </Popover>
{:else}
  <span class={['chip', { warning }]}>{@render words()}</span>
{/if}

<style>
  button.small {
    min-height: 1.5rem;
  }
  button.small,
  span,
  :global(button.chip.asks) {
    width: max-content;
    max-width: min(100%, 18rem);
  }
</style>
