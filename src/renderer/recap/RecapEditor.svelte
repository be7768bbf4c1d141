<!-- @component One night's recap: the draft, or what the GM has made of it, beside how it reads. -->
<script lang="ts">
  import { LONGEST_PROSE } from '@shared/fields'
  import { GAME } from '@shared/game'
  import { editedRecap } from '@shared/rules/recap'
  import { whyUntold } from '@shared/journal/log'
  import { draftRecap, titledRecap, withMoment } from '@shared/players/recap/draft'
  import { momentsOf } from '@shared/players/recap/moments'
  import { changedSinceEdit } from '@shared/players/recap/night'
  import { counted } from '@shared/words'
  import { openPrintPack } from '../print/open'
  import { exportedText } from '../session/campaigns'
  import { notify } from '../notices/notices.svelte'
  import { act, session } from '../session/session.svelte'
  import { typing } from '../session/typing.svelte'
  import Markdown from '../ui/Markdown.svelte'
  import TextField from '../ui/TextField.svelte'
  import Writing from '../ui/Writing.svelte'
  import { copyText } from './clipboard'
  import { RECAP_REACH, type ReadNight } from './load'
  import RecapSheet from './RecapSheet.svelte'

  let { night }: { night: ReadNight } = $props()

  const { played, from } = $derived(night)
  const draft = $derived(draftRecap(GAME, played))
  const { told, withheld } = $derived(momentsOf(played))
  const edited = $derived(editedRecap(session.campaign, from))
  let text = $derived(edited ?? draft)
  const title = $derived(`${session.campaign.name}: ${night.name}`)

  const outdated = $derived(edited === editedRecap(played.present, from) && changedSinceEdit(played, from))
  /** The edit that a fresh draft took the place of. Undo is out of reach while a dialog is open. */
  let discarded = $state<string>()

  const saving = (typed: string | null) => ({ type: 'saveRecap' as const, night: from, text: typed })

  async function replace(typed: string | null) {
    if (typed === null) discarded = text
    if (await act(saving(typed))) typing.release()
  }

  export function copy() {
    copyText(titledRecap(title, text))
    notify('The recap is copied.')
  }

  export async function save() {
    const name = `${session.campaign.name} recap, ${night.name.replace(' · ', ', ')}.md`
    const file = await window.bridge.saveFile(name, titledRecap(title, text))
    if (file) notify(exportedText(file))
  }

  export const print = () =>
    openPrintPack('recap', undefined, {
      id: 'recap',
      name: 'Recap',
      forPlayers: true,
      title: () => night.name,
      view: (internals, { campaign }) => RecapSheet(internals, { campaign, name: night.name, text }),
    })
</script>

<Writing>
  <TextField
    class="long"
    label="Recap"
    unlabelled
    multiline
    hint={edited === undefined
      ? `Drafted from only what the players may know. Your edits are saved as you type.${told.length + withheld.length > 0 ? '' : ' Star entries in Latest or the journal to have them here as moments.'}`
      : undefined}
    bind:value={text}
    save={saving}
  />
  {#if edited !== undefined}
    <div class="row">
      <p class={['grow small', outdated ? 'warning' : 'soft']}>
        {outdated ? 'More has happened, or been starred, since you edited this.' : 'This is your own edit.'}
      </p>
      <button type="button" class="small" onclick={() => replace(null)}>Draft afresh</button>
    </div>
  {:else if discarded !== undefined}
    <div>
      <button type="button" class="small" onclick={() => replace(discarded ?? null)}>Put my edit back</button>
    </div>
  {/if}
  {#if night.clipped}
    <p class="small warning">
      The start of this night is left out: a recap reaches back {counted(RECAP_REACH, 'entry', 'entries')},
      and not past a damaged one.
    </p>
  {/if}
  {#if withheld.length > 0}
    <section aria-label="Starred, but left out">
      <h3 class="eyebrow">Starred, but left out</h3>
      <ul class="bare">
        {#each withheld as entry (entry.seq)}
          {const added = $derived(withMoment(text, entry.title))}
          <li class="row small">
            <p class="grow">
              <b>{entry.title}</b> <br /><span class="soft">{whyUntold(GAME, played.after, entry)}</span>
            </p>
            <button
              type="button"
              class="small"
              aria-label="Tell them anyway: {entry.title}"
              disabled={added === text}
              onclick={() => replace(added)}
            >
              Tell them anyway
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  {#snippet preview()}
    <h2>{title}</h2>
    <Markdown text={text.slice(0, LONGEST_PROSE)} under={2} gradually />
  {/snippet}
</Writing>

<style>
  ul {
    max-height: 8rem;
    overflow: auto;
  }
  li {
    padding-block: 0.15rem;
  }
</style>
