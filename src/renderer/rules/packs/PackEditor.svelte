<script lang="ts">
  import { tablesShown } from '@shared/world/tables/shown'
  import Plus from '@lucide/svelte/icons/plus'
  import { GAME } from '@shared/game'
  import { IN_WORDS } from '@shared/rules/packs/condition'
  import { ROLL_NAMES } from '@shared/rules/packs/when'
  import { statsInUse } from '@shared/world/stat-names'
  import { Refusal } from '@shared/refusal'
  import { poolsOnSheets } from '@shared/rules/packs/language'
  import { canMove } from '@shared/rules/packs/move'
  import { gapsIn, nameKey } from '@shared/tables/coverage'
  import { tablesOf } from '@shared/pack-file/tables'
  import { newTrack } from '@shared/pack-editor/called-for'
  import { counted } from '@shared/words'
  import { untrack } from 'svelte'
  import { Draft } from '../../ui/drafts.svelte'
  import { notify } from '../../notices/notices.svelte'
  import { newId, session } from '../../session/session.svelte'
  import { openTryIt } from '../../trial/open'
  import { inBatches } from '../../paint/batches.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { focusLast } from '../../ui/focus'
  import RemoveButton from '../../ui/RemoveButton.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { formOf, newRule, PackDraft } from './draft.svelte'
  import RuleCard from './RuleCard.svelte'
  import RulePreview from './RulePreview.svelte'
  import './sentence.css'
  import TrackCard from './TrackCard.svelte'

  let { packId }: { packId?: string } = $props()

  const ROWS_EXAMPLE = 'One on each line. A result can act:\nThe skin cracks. [[do wound 1d4]]'
  const RULES_A_FRAME = 4

  const lists = $props.id()
  const { campaign } = $derived(session)
  const pack = untrack(() => campaign.packs.find(({ id }) => id === packId))
  const saved = JSON.stringify(formOf(pack))

  // What is typed is kept until it is saved, but not over a pack that has changed since.
  const kept = new Draft(`pack.${pack?.id ?? 'new'}`)
  const [keptOver, keptForm] = kept.text ? JSON.parse(kept.text) : []
  let resumed = $state(keptOver === saved)
  const draft = new PackDraft(
    pack?.id ?? newId(),
    Boolean(pack),
    JSON.parse(keptOver === saved ? keptForm : saved),
  )
  $effect(() => {
    const form = JSON.stringify(draft.form)
    kept.text = form === saved ? '' : JSON.stringify([saved, form])
  })

  let body: HTMLElement
  let active = $state(0)
  const drawn = inBatches(() => draft.form.rules.length, RULES_A_FRAME)

  const tracks = $derived(
    [
      ...draft.tracks.map(({ name }) => name),
      ...(draft.form.pools ?? []),
      ...poolsOnSheets(campaign).split('\n'),
      ...GAME.inForce(campaign).flatMap(({ tracks = [] }) =>
        tracks.filter(canMove).map(({ label }) => label),
      ),
    ].filter(Boolean),
  )
  const names = $derived([
    '1d20',
    '1d100',
    'spell level',
    'cost',
    'items used',
    'amount',
    'level',
    'full HP',
    ...ROLL_NAMES,
    ...IN_WORDS,
    ...statsInUse(GAME, campaign),
    ...tracks,
  ])
  const tables = $derived(tablesOf(GAME, campaign, { rules: draft.rules, tableIds: pack?.tableIds ?? [] }))

  function addRule() {
    draft.form.rules.push(newRule())
    void focusLast(body, 'select[aria-label=When]')
  }

  function addTrack() {
    draft.form.tracks.push(...draft.newTracks, newTrack(''))
    void focusLast(body, 'input.name')
  }

  /** Takes the GM to what stands in the way. */
  function showObstacle() {
    body.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' })
    body.querySelector<HTMLElement>('input:invalid')?.focus()
  }

  async function save() {
    if (draft.obstacle) {
      showObstacle()
      throw new Refusal('Nothing was saved.')
    }
    const entry = await session.perform(draft.command)
    if (entry) kept.text = ''
    return entry
  }

  function tryIt() {
    if (draft.obstacle) showObstacle()
    else if (draft.tried.value) void openTryIt(draft.tried.value.campaign)
  }

  const leave = () =>
    kept.text && notify('These rules are not saved. Open the editor again to go on with them.')
</script>

{#snippet list(id: string, options: string[])}
  <datalist id="{lists}-{id}">
    {#each new Set(options) as option (option)}<option value={option}></option>{/each}
  </datalist>
{/snippet}

<Dialog
  title={pack ? `Edit ${pack.name}` : 'Write a rule'}
  size="full"
  submit="Save"
  savesItself
  onsubmit={save}
  oncancel={leave}
>
  {#if resumed}
    <p class="row washed">
      <span class="grow">You left this unsaved.</span>
      <button
        type="button"
        class="small"
        onclick={() => ((draft.form = JSON.parse(saved)), (resumed = false))}
      >
        Discard it
      </button>
    </p>
  {/if}
  <div class="panes" style:--panes="minmax(0, 1fr) 25rem" bind:this={body}>
    <section class="stack tight" aria-label="Rules">
      <h3 class="eyebrow">Rules, in the order that they act</h3>
      {#each draft.form.rules.slice(0, drawn()) as rule, at (rule)}
        <RuleCard
          bind:rule={() => rule, (changed) => (draft.form.rules[at] = changed)}
          {draft}
          {at}
          {lists}
          previewed={at === active}
          onfocusin={() => (active = at)}
        />
      {/each}
      <div class="row"><button type="button" onclick={addRule}><Plus size={16} />Add a rule</button></div>
      <p class="small soft">
        Wherever a number goes, you can also write dice such as 1d6, a name such as spell level, cost, level
        or HP, any track or stat, or a sum of them. A number of their own that rules can spend, such as
        Strength, is a pool: add it on their sheets, and name it here like a track.
      </p>
    </section>
    <div class="stack">
      <section class="stack tight" aria-label="Tracks">
        <h3 class="eyebrow">Tracks</h3>
        {#each draft.tracks as track, at (at)}<TrackCard {draft} {track} {at} />{:else}
          <p class="small soft">
            A track is a number that your rules keep. Name one in a rule, and it appears here.
          </p>
        {/each}
        <div class="row">
          <button type="button" class="small" onclick={addTrack}><Plus size={14} />Add a track</button>
        </div>
      </section>
      {#if tables.length + draft.newTables.length > 0}
        <section class="stack tight" aria-label="Tables">
          <h3 class="eyebrow">Tables</h3>
          {#each draft.newTables as name, at (at)}
            {const table = $derived(draft.tables[at]?.value)}
            <TextField
              label="Results of {name}"
              multiline
              placeholder={ROWS_EXAMPLE}
              hint={table?.rows.length
                ? `${counted(table.rows.length, 'row')}, on ${table.formula}.`
                : 'This table is new. You can also fill it later, under Tables.'}
              error={draft.tables[at]?.refusal?.message ?? draft.mistakeAt('tables', at)}
              bind:value={
                () => draft.form.rows[nameKey(name)] ?? '', (text) => (draft.form.rows[nameKey(name)] = text)
              }
            />
          {/each}
          {#each tables as { id, name, formula, rows } (id)}
            <p>
              <b>{name}</b>
              <span class="small soft">
                {counted(rows.length, 'row')}, on {formula}. Edit it under Tables.
              </span>
              {#each gapsIn({ formula, rows }) as { text } (text)}<span class="small warning">
                  {text}
                </span>{/each}
            </p>
          {/each}
        </section>
      {/if}
      <section class="stack tight" aria-label="Pack">
        <TextField
          label="Name of this pack"
          placeholder={draft.standardName}
          error={draft.mistakeAt('name')}
          bind:value={draft.form.name}
        />
        <TextField label="What it is about" multiline bind:value={draft.form.about} />
      </section>
    </div>
  </div>
  {@render list('tracks', tracks)}
  {@render list('names', names)}
  {@render list(
    'tables',
    tablesShown(GAME, campaign).map(({ name }) => name),
  )}
  {#snippet summary()}<RulePreview {draft} at={Math.min(active, draft.rules.length - 1)} />{/snippet}
  {#snippet actions()}
    <button type="button" onclick={tryIt}>Try it…</button>
    {#if pack}<RemoveButton command={{ type: 'removePack', packId: pack.id }} />{/if}
  {/snippet}
</Dialog>
