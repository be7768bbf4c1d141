<!-- @component Ticks any number of characters, spells or other named records, or a whole group of them. -->
<script lang="ts">
  interface Named {
    id: string
    name: string
    hint?: string
  }

  interface Props {
    label: string
    from: (Named & { members?: Named[] })[]
    ids: string[]
    /** Keeps them in the order that they were ticked, and not in that of the list. */
    asTicked?: boolean
  }

  let { label, from, ids = $bindable(), asTicked }: Props = $props()

  const everyone = $derived(from.flatMap((one) => one.members ?? one))
  const ticked = (some: Named[]) => some.filter(({ id }) => ids.includes(id)).length

  function tick(some: Named[], on: boolean) {
    const these = some.map(({ id }) => id)
    const chosen = on ? [...new Set([...ids, ...these])] : ids.filter((id) => !these.includes(id))
    ids = asTicked ? chosen : everyone.map(({ id }) => id).filter((id) => chosen.includes(id))
  }
</script>

{#snippet box(some: Named[], text: string, hint?: string, name?: string)}
  <label class="tick lit">
    <input
      type="checkbox"
      aria-label={name}
      indeterminate={ticked(some) > 0 && ticked(some) < some.length}
      bind:checked={() => ticked(some) === some.length, (on) => tick(some, on)}
    />
    <span>
      {text}
      {#if hint}<span class="small soft">{hint}</span>{/if}
    </span>
  </label>
{/snippet}

<fieldset>
  <legend class="eyebrow">{label}</legend>
  <div class="row tight">
    {#each from as { id, name, hint, members = [{ id: id, name: name }] } (id)}
      <div class="one">
        {#if members.length === 1}
          {@render box(members, members[0]?.name ?? name, hint)}
        {:else}
          {@render box(members, `${name} ×${members.length}`)}
          {#each members as member (member.id)}
            {@render box([member], member.name.replace(`${name} `, ''), '', member.name)}
          {/each}
        {/if}
      </div>
    {/each}
    {#if everyone.length > 2}
      {const all = $derived(ticked(everyone) === everyone.length)}
      <button type="button" class="small quiet soft" onclick={() => tick(everyone, !all)}>
        {all ? 'None' : 'All'}
      </button>
    {/if}
  </div>
</fieldset>

<style>
  .one {
    display: flex;
    flex-wrap: wrap;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
