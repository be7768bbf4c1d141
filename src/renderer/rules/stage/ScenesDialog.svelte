<!-- @component The prepared scenes, and the NPCs who wait off stage. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Printer from '@lucide/svelte/icons/printer'
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { Command } from '@shared/engine/command'
  import { offStage, type PreparedScene } from '@shared/rules/stage/state'
  import { byName, counted } from '@shared/words'
  import { rowsOf } from '@shared/world/board'
  import { idsOf } from '@shared/world/phrase'
  import SheetDialog from '../../party/SheetDialog.svelte'
  import { openPrintPack } from '../../print/open'
  import { closerOfDialog, openDialog, openLazyDialog } from '../../ui/dialogs'
  import { act, session } from '../../session/session.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { countedName, stepFor } from './actions'
  import SceneDialog from './SceneDialog.svelte'

  const close = closerOfDialog()
  const { campaign } = $derived(session)

  const summaryOf = ({ placeId, npcIds, pins }: PreparedScene) =>
    [
      campaign.places[placeId ?? '']?.name,
      ...rowsOf(npcIds.flatMap((id) => campaign.characters[id] ?? [])).map(countedName),
      ...pins.flatMap(({ kind, id }) => (kind === 'note' && campaign.notes[id]?.name) || []),
      pins.length > 0 && counted(pins.length, 'pin'),
    ]
      .filter(Boolean)
      .join(' · ')

  function leaveWith(command: Command) {
    close()
    void act(command)
  }
</script>

{#snippet buttons(name: string, verb: string, command: Command, edit: () => unknown, removal: Command)}
  <button type="button" class="small" aria-label="{verb} {name}" onclick={() => leaveWith(command)}>
    {verb}
  </button>
  <IconButton icon={Pencil} label="Edit {name}" title="Edit" onclick={edit} />
  <IconButton icon={Trash} label="Delete {name}" title="Delete" onclick={() => act(removal)} />
{/snippet}

<Dialog title="Scenes">
  <ul class="bare lined" aria-label="Prepared scenes">
    {#each Object.values(campaign.scenes).sort(byName) as scene (scene.id)}
      {const { verb, command } = $derived(stepFor(scene))}
      <li class="row">
        <div class="grow">
          <h3>
            {scene.name}
            {#if scene.staged}<span class="chip accent">on stage</span>{/if}
          </h3>
          <p class="small soft">{summaryOf(scene)}</p>
        </div>
        <IconButton
          icon={Printer}
          label="Print {scene.name}"
          title="Print"
          onclick={() => openPrintPack('scene', scene.id)}
        />
        {@render buttons(scene.name, verb, command, () => openDialog(SceneDialog, { sceneId: scene.id }), {
          type: 'removeScene',
          sceneId: scene.id,
        })}
      </li>
    {:else}
      <li class="soft">
        A scene is a place, its NPCs, and the notes and tables to pin. Prepare one now, and bring it on in one
        step.
      </li>
    {/each}
  </ul>
  <section>
    <h3 class="eyebrow">Off stage</h3>
    <ul class="bare lined" aria-label="Off stage">
      {#each rowsOf(offStage(campaign)) as row (row.id)}
        {const { id: characterId, level, group } = $derived(row.members[0])}
        <li class="row">
          <p class="grow"><b>{countedName(row)}</b> <span class="small soft">Level {level}</span></p>
          {#if !group}
            <button
              type="button"
              class="quiet small"
              aria-label="Spells: {row.name}"
              onclick={() => openLazyDialog(import('../../party/BookDialog.svelte'), { characterId })}
            >
              Spells…
            </button>
          {/if}
          {@render buttons(
            row.name,
            'Bring on',
            { type: 'bringOn', characterIds: idsOf(row.members) },
            () => openDialog(SheetDialog, { characterId, wholeGroup: true }),
            { type: 'removeCharacter', characterId, wholeGroup: true },
          )}
        </li>
      {:else}
        <li class="soft">Nobody is waiting.</li>
      {/each}
    </ul>
  </section>
  {#snippet actions()}
    <button type="button" class="primary" data-first onclick={() => openDialog(SceneDialog, {})}>
      Prepare a scene…
    </button>
    <button type="button" onclick={() => openDialog(SheetDialog, { onwaiting: () => undefined })}>
      New NPC off stage…
    </button>
  {/snippet}
</Dialog>

<style>
  .chip {
    font-family: var(--sans);
  }
</style>
