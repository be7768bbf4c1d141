<!-- @component The targets of one attack, each with its chance. A press on one makes the attack. -->
<script lang="ts">
  import { marksAmong, rowsToAttack } from '@shared/base/attacks/marks'
  import { attackCalled } from '@shared/base/attacks/state'
  import { attackInWords } from '@shared/base/attacks/text'
  import { GUARDS, type Guard, type Once } from '@shared/base/hitting/state'
  import { isDown } from '@shared/base/pools/health'
  import type { CommandOf } from '@shared/engine/command'
  import { preview } from '@shared/engine/preview'
  import { GAME } from '@shared/game'
  import { attempt } from '@shared/tables/attempt'
  import { figuresOf, gaugesInOrder, gaugeText } from '@shared/views/gauges'
  import { listedBriefly } from '@shared/words'
  import { idsOf } from '@shared/world/phrase'
  import type { Character } from '@shared/world/state'
  import { act, session } from '../../session/session.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { closerOfDialog } from '../../ui/dialogs'
  import NumberField from '../../ui/NumberField.svelte'
  import { labelled } from '../../ui/options'
  import PickSome from '../../ui/PickSome.svelte'
  import SelectField from '../../ui/SelectField.svelte'

  let { characterIds, name }: { characterIds: string[]; name: string } = $props()

  const { campaign } = session
  const close = closerOfDialog()
  const attackers = $derived(characterIds.flatMap((id) => campaign.characters[id] ?? []))
  const attack = $derived(attackers[0] && attackCalled(attackers[0], name))
  const standing = $derived(attackers.filter((one) => !isDown(GAME, one)))
  let chosenIds = $derived(standing.length > 1 ? idsOf(standing) : characterIds)
  let defence = $state<Guard | null>(null)
  let edge = $state<NonNullable<Once['edge']> | null>(null)
  let bonus = $state<number | null>(null)

  const at = (targets: Character[]): CommandOf<'attack'> => ({
    type: 'attack',
    characterIds: chosenIds,
    name,
    targetIds: idsOf(targets),
    ...(defence && { defence }),
    ...(edge && { edge }),
    ...(bonus && { bonus }),
  })

  const rows = $derived(
    rowsToAttack(GAME, campaign, attackers).map(({ id, name, members }) => {
      const marks = marksAmong(
        GAME,
        attackers.filter((one) => chosenIds.includes(one.id)),
        members,
      )
      const { value, refusal } = attempt(() => preview(GAME, campaign, at(marks)))
      // Only the chances have a working.
      const chances = value?.prospects.filter(({ working }) => working).map(({ text }) => text) ?? []
      const others = members.filter((one) => !isDown(GAME, one) && !characterIds.includes(one.id))
      const told =
        chosenIds.length === 0
          ? 'Tick who attacks.'
          : (refusal?.message ?? [...(value?.warnings ?? []), ...chances].join(' · '))
      return { id, name, marks, told, refused: Boolean(refusal), members: members.length > 1 ? others : [] }
    }),
  )

  /** The dialog covers the board, where the GM would look for who is hurt. */
  function healthOf(member: Character): string {
    const { health } = figuresOf(gaugesInOrder(GAME, campaign, member))
    return health?.track.pool ? gaugeText(health) : ''
  }

  function strike(targets: Character[]) {
    const command = at(targets)
    // First, so that a second press cannot attack twice.
    close()
    return act(command)
  }
</script>

<Dialog title="{listedBriefly(attackers.map((one) => one.name))}: {name}">
  {#if attack}<p class="soft">{attackInWords(attack)}</p>{/if}
  {#if standing.length > 1}
    <PickSome
      label="Who attacks"
      from={[{ id: '', name: standing[0]?.group?.name ?? '', members: standing }]}
      bind:ids={chosenIds}
    />
  {/if}
  <div class="fields">
    {#if campaign.rulings.hitRule === 'opposed'}
      <SelectField label="Defence" bind:value={defence} options={[[null, 'As usual'], ...labelled(GUARDS)]} />
    {/if}
    <SelectField
      label="Rolled with"
      bind:value={edge}
      options={[
        [null, 'One die'],
        ['advantage', 'Advantage'],
        ['disadvantage', 'Disadvantage'],
      ]}
    />
    <NumberField label="Added to hit" bind:value={bonus} min={-1000} max={1000} optional placeholder="0" />
  </div>
  <p class="eyebrow">Press a target to attack</p>
  <div role="group" aria-label="Targets">
    {#each rows as { id, name, marks, told, refused, members }, place (id)}
      <div class="target">
        <button
          type="button"
          class="quiet whole"
          data-first={place === 0 || undefined}
          disabled={refused}
          onclick={() => strike(marks)}
        >
          <b dir="auto">{name}</b>
          <span class="small soft">{told}</span>
        </button>
        {#if members.length > 0}
          <div class="row tight">
            {#each members as member (member.id)}
              <button
                type="button"
                class="small"
                aria-label={member.name}
                disabled={chosenIds.length === 0}
                onclick={() => strike([member])}
              >
                {member.name.replace(name, '').trim() || name}
                <span class="soft">{healthOf(member)}</span>
              </button>
            {/each}
          </div>
        {/if}
      </div>
    {:else}
      <p class="soft">Nobody else is on the board.</p>
    {/each}
  </div>
</Dialog>

<style>
  [role='group'] {
    border-top: 1px solid var(--line);
  }
  .target {
    padding-block: 0.15rem;
    border-bottom: 1px solid var(--line);
  }
  .whole {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 1rem;
    width: 100%;
    padding-inline: 0.4rem;
    text-align: start;
    white-space: normal;
  }
  .whole span {
    font-weight: 450;
    text-align: end;
  }
  .row {
    padding: 0 0.4rem 0.25rem;
  }
  .row span {
    font-weight: 450;
  }
  .row span:empty {
    display: none;
  }
  .row button {
    min-width: 2rem;
    justify-content: center;
  }
</style>
