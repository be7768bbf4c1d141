<!-- @component One track, as sentences with their parts to fill in. -->
<script lang="ts">
  import { HOLDERS_TEXT, PLAYERS_TEXT } from '@shared/rules/packs/sentences'
  import type { TrackForm } from '@shared/pack-editor/called-for'
  import { wholeNumberIn } from '@shared/words'
  import { focusLast } from '../../ui/focus'
  import Add from './Add.svelte'
  import Blank from './Blank.svelte'
  import type { PackDraft } from './draft.svelte'
  import Remove from './Remove.svelte'

  let { draft, track, at }: { draft: PackDraft; track: TrackForm; at: number } = $props()
  let card: HTMLElement

  const change = (part: Partial<TrackForm>) => draft.changeTrack(at, part)
  const isOwn = $derived(at < draft.form.tracks.length)
  const mistake = $derived(draft.mistakeAt('tracks', at))

  function giveTo(who: keyof typeof HOLDERS_TEXT) {
    change(who === 'place' || who === 'party' ? { on: who } : { on: 'character', for: who })
  }

  const changeStage = (index: number, part: Partial<TrackForm['stages'][number]>) =>
    change({ stages: track.stages.map((stage, other) => (other === index ? { ...stage, ...part } : stage)) })

  function typeFrom(index: number, input: HTMLInputElement) {
    const from = wholeNumberIn(input.value)
    input.setCustomValidity(Number.isNaN(from) ? 'Enter a whole number.' : '')
    input.ariaInvalid = String(Number.isNaN(from))
    if (!Number.isNaN(from)) changeStage(index, { from })
  }

  function addStage() {
    change({ stages: [...track.stages, { from: (track.stages.at(-1)?.from ?? 0) + 5, name: '' }] })
    void focusLast(card, 'input.words')
  }
</script>

{#snippet bound(key: 'start' | 'min' | 'max', label: string, placeholder: string)}
  <Blank {label} {placeholder} bind:value={() => track[key], (text) => change({ [key]: text })} optional />
{/snippet}

<div bind:this={card} class="card stack tight" role="group" aria-label="Track {at + 1}">
  <div class="sentence">
    <!-- The rules follow a new name once it is whole, not through each letter of it. -->
    <input
      type="text"
      class="words name"
      aria-label="Name"
      placeholder="Name"
      required
      autocomplete="off"
      value={track.name}
      onchange={({ currentTarget }) => change({ name: currentTarget.value })}
    />
    <span class="grow"></span>
    {#if isOwn}<Remove what="this track" onclick={() => draft.form.tracks.splice(at, 1)} />{:else}<span
        class="chip accent"
      >
        new
      </span>{/if}
  </div>
  <div class="sentence">
    Kept for
    <select
      aria-label="Kept for"
      bind:value={() => (track.on === 'character' ? track.for : track.on), giveTo}
    >
      {#each Object.entries(HOLDERS_TEXT) as [who, words] (who)}<option value={who}>{words}</option>{/each}
    </select>
  </div>
  <div class="sentence">
    Starts at {@render bound('start', 'Starts at', '0')} and runs from {@render bound('min', 'Lowest', '0')} to
    {@render bound('max', 'Highest', 'any')}
  </div>
  <div class="sentence">
    The players see
    <select aria-label="The players see" bind:value={() => track.players, (players) => change({ players })}>
      {#each Object.entries(PLAYERS_TEXT) as [players, words] (players)}<option value={players}>
          {words}
        </option>{/each}
    </select>
    {#if track.stages.length === 0}<Add what="stage" onclick={addStage} />{/if}
  </div>
  {#each track.stages as stage, index (index)}
    <div class="sentence">
      From
      <input
        type="text"
        inputmode="numeric"
        aria-label="Stage {index + 1} from"
        autocomplete="off"
        value={stage.from}
        oninput={({ currentTarget }) => typeFrom(index, currentTarget)}
      />
      {track.on === 'place' ? 'it is' : 'they are'}
      <Blank
        words
        label="Stage {index + 1}"
        placeholder="its name"
        bind:value={() => stage.name, (name) => changeStage(index, { name })}
      />
      <Remove what="stage {index + 1}" onclick={() => change({ stages: track.stages.toSpliced(index, 1) })} />
      {#if index === track.stages.length - 1}
        <Add what="stage" onclick={addStage} />
      {/if}
    </div>
  {/each}
  {#if mistake && track.name.trim()}<p class="small warning" role="alert">{mistake}</p>{/if}
</div>

<style>
  .card {
    padding: 0.55rem 0.65rem;
  }
  .name {
    font: 560 1rem var(--serif);
  }
</style>
