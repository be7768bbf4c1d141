<script lang="ts">
  import { projectStatus } from '@shared/rules/research/project'
  import { characterOf } from '@shared/world/find'
  import { session } from '../../session/session.svelte'
  import Empty from '../../ui/Empty.svelte'
  import ProjectView from './ProjectView.svelte'

  let { chosenId = $bindable(), oncalculate }: { chosenId: string | null; oncalculate: () => void } = $props()

  const STAGE_ORDER = ['studied', 'studying', 'failed', 'learned']

  const { campaign } = $derived(session)
  const projects = $derived(
    Object.values(campaign.projects).sort(
      (one, other) =>
        STAGE_ORDER.indexOf(one.stage) - STAGE_ORDER.indexOf(other.stage) || other.startedOn - one.startedOn,
    ),
  )
  const chosen = $derived(campaign.projects[chosenId ?? ''] ?? projects[0])

  // A roll reorders the list, and must not change which project is shown.
  $effect(() => {
    if (chosen) chosenId = chosen.id
  })
</script>

{#if chosen}
  <div class="columns">
    <ul class="bare stack tight" aria-label="Projects">
      {#each projects as project (project.id)}
        <li>
          <button
            class="option tall"
            aria-pressed={project === chosen}
            onclick={() => (chosenId = project.id)}
          >
            <b>{project.goal.name}</b>
            <span class="small soft">
              {characterOf(campaign, project.characterId).name} · {projectStatus(campaign, project)}
            </span>
          </button>
        </li>
      {/each}
    </ul>
    {#key chosen.id}<ProjectView project={chosen} />{/key}
  </div>
{:else}
  <Empty
    title="No research under way"
    text="Work out a spell’s odds in the calculator and start it as a project. Its hours then accrue as days pass."
  >
    <button class="primary" onclick={oncalculate}>Open the calculator</button>
  </Empty>
{/if}

<style>
  .columns {
    --first: minmax(11rem, 1.4fr);
  }
</style>
