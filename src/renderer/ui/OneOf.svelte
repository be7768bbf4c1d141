<!-- @component One of a few, each as a card with a line about it. -->
<script lang="ts" generics="Id extends string">
  interface Props {
    legend: string
    options: Record<Id, { name: string; about: string }>
    value: Id
  }

  let { legend, options, value = $bindable() }: Props = $props()
  const group = $props.id()
  const ids = $derived(Object.keys(options) as Id[])
</script>

<fieldset>
  <legend class="soft">{legend}</legend>
  <div class="tiles" style:--least="11rem">
    {#each ids as id (id)}
      <div class="card">
        <h3>
          <label class="tick">
            <input type="radio" name={group} value={id} bind:group={value} />{options[id].name}
          </label>
        </h3>
        <p class="small soft">{options[id].about}</p>
      </div>
    {/each}
  </div>
</fieldset>
