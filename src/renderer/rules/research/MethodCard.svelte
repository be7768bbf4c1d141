<script lang="ts">
  import { METHODS } from '@shared/rules/research/inquiry'
  import type { Outlook } from '@shared/rules/research/outlook'
  import type { Method } from '@shared/rules/research/schema'
  import Working from '../../ui/Working.svelte'

  let {
    method,
    level,
    outlook,
    chosen = $bindable(),
  }: { method: Method; level: number; outlook: Outlook; chosen: Method } = $props()
  const { name, meaning } = $derived(METHODS[method])
</script>

<div class={['card', { chosen: method === chosen }]} role="group" aria-label={name}>
  <label class="tick" title={meaning}>
    <input type="radio" name="method" checked={method === chosen} onchange={() => (chosen = method)} />{name}
  </label>
  <div class="row baseline">
    <span class="chance"><Working title="Chance" worked={outlook.chance} unit="%" /></span>
    <Working title="Time to the first roll" worked={outlook.days} unit=" days" />
  </div>
  {#if outlook.gate}
    <p class="small">
      Gate <Working title="Gate" worked={outlook.gate} unit="%" />, so
      <Working title="Overall" worked={outlook.overall} unit="%" /> overall
    </p>
  {/if}
  <p class="small soft">Level {level} · {outlook.retries ? 'retries monthly' : 'a miss locks it'}</p>
</div>

<style>
  .card {
    padding: 0.35rem 0.7rem 0.45rem;
  }
  .chosen {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  label {
    font: 560 1rem var(--serif);
  }
  .row {
    row-gap: 0;
  }
  .chance {
    font-size: 1.5rem;
    font-weight: 640;
    line-height: 1.1;
  }
</style>
