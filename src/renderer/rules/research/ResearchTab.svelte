<script lang="ts">
  import { projectsOf } from '@shared/rules/research/project'
  import { chooseResearcher } from '@shared/rules/research/proposal'
  import { onArrival } from '../../preferences/navigation.svelte'
  import { session } from '../../session/session.svelte'
  import Calculator from './Calculator.svelte'
  import { draftFor } from './draft.svelte'
  import Learning from './Learning.svelte'
  import Projects from './Projects.svelte'

  let draft = $state(draftFor(session.campaign))
  const count = $derived(Object.keys(session.campaign.projects).length)
  const pages = $derived(
    (
      [
        ['calculator', 'Calculator'],
        ['learning', 'Fatigue learning'],
        ['projects', count ? `Projects (${count})` : 'Projects'],
      ] as const
    ).filter(([page]) => page !== 'learning' || session.campaign.ruleSets.fatigue),
  )

  function showProject(projectId: string) {
    draft.projectId = projectId
    draft.page = 'projects'
  }

  // The target is a project, or a character whose research is wanted.
  onArrival((id) => {
    const { campaign } = session
    const project =
      campaign.projects[id] ?? projectsOf(campaign, id).findLast(({ stage }) => stage !== 'learned')
    if (project) return showProject(project.id)
    const learns = campaign.characters[id]?.casting === 'fatigue'
    if (learns) draft.learning.characterId = id
    else chooseResearcher(draft.research, id)
    draft.page = learns ? 'learning' : 'calculator'
  })
</script>

<div class="view">
  <div class="row">
    <h2 class="grow">Spell research</h2>
    {#each pages as [page, name] (page)}
      <button class="small" aria-pressed={draft.page === page} onclick={() => (draft.page = page)}>
        {name}
      </button>
    {/each}
  </div>
  {#if draft.page === 'projects'}
    <Projects bind:chosenId={draft.projectId} oncalculate={() => (draft.page = 'calculator')} />
  {:else if draft.page === 'learning' && session.campaign.ruleSets.fatigue}
    <Learning bind:draft={draft.learning} />
  {:else}
    <Calculator bind:draft={draft.research} onstart={showProject} />
  {/if}
</div>

<style>
  .view {
    gap: 0.6rem;
  }
  /* Every page has a narrow column to choose in and a wide one to read. */
  .view :global(.columns) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem 1.25rem;
  }
  .view :global(.compact.fields) {
    grid-template-columns: repeat(auto-fill, minmax(6.25rem, 1fr));
    gap: 0.4rem 0.5rem;
  }
  /* The arrow of a list of suggestions would take a quarter of so narrow a field. */
  .view :global(.compact input::-webkit-calendar-picker-indicator) {
    display: none !important;
  }
  @container main (width > 44rem) {
    .view :global(.columns) {
      grid-template-columns: var(--first, minmax(20rem, 4fr)) minmax(0, 5fr);
    }
  }
</style>
