<!-- @component What a list of characters leaves for the GM to choose. -->
<script lang="ts">
  import type { Choices } from '@shared/lists/choices'
  import type { Questions } from '@shared/lists/party/read'
  import { few } from '@shared/tables/coverage'
  import { counted } from '@shared/words'
  import CheckField from '../ui/CheckField.svelte'
  import { labelled } from '../ui/options'
  import SelectField from '../ui/SelectField.svelte'

  let { questions, choices = $bindable() }: { questions: Questions; choices: Choices } = $props()

  const NAMESAKES = { update: 'Update from the list', skip: 'Leave as they are', add: 'Add as someone new' }
  const FIGURES = { cost: 'its cost', level: 'its level' }
</script>

{#if questions.namesakes.length > 0}
  <div class="row">
    <span>Already in the campaign: <b>{few(questions.namesakes)}</b></span>
    <SelectField
      label="Those already in the campaign"
      unlabelled
      bind:value={choices.namesakes}
      options={labelled(NAMESAKES)}
    />
  </div>
{/if}
{#if questions.unknown.length > 0}
  <CheckField
    label="Add {counted(questions.unknown.length, 'unknown spell')} to the spell list"
    hint={choices.addsSpells ? undefined : `Left out: ${few(questions.unknown)}`}
    bind:checked={choices.addsSpells}
  />
{:else if questions.gained > 0}
  <span>The spell list gains {counted(questions.gained, 'spell')}.</span>
{/if}
{#if questions.figuresAre && choices.addsSpells}
  <div class="row">
    <span>A number beside a spell is</span>
    <SelectField
      label="A number beside a spell"
      unlabelled
      value={questions.figuresAre}
      options={labelled(FIGURES)}
      oncommit={(kind) => (choices.figuresAre = kind)}
    />
  </div>
{/if}
