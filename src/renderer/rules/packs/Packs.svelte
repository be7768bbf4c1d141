<!-- @component The campaign's packs, under House rules. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import PenLine from '@lucide/svelte/icons/pen-line'
  import type { Pack } from '@shared/rules/packs/state'
  import { GAME } from '@shared/game'
  import { rulesText } from '@shared/rules/packs/sentences'
  import { mentions } from '@shared/words'
  import { openLazyDialog } from '../../ui/dialogs'
  import { attempt } from '../../notices/notices.svelte'
  import { exportFile } from '../../files/export-file'
  import { writePack } from '../../files/writers'
  import { act, session } from '../../session/session.svelte'
  import CheckField from '../../ui/CheckField.svelte'
  import IconButton from '../../ui/IconButton.svelte'

  let { query }: { query: string } = $props()

  const { packs } = $derived(session.campaign)
  const inWords = (pack: Pack) => rulesText(GAME, session.campaign, pack).join(' ')
  const found = $derived(
    packs.filter((pack) => !query || mentions(`${pack.name} ${pack.about} ${inWords(pack)}`, query)),
  )
  const edit = (packId?: string) => openLazyDialog(import('./PackEditor.svelte'), { packId })

  async function share(pack: Pack) {
    await exportFile(`${pack.name}.yaml`, writePack, { campaign: session.campaign, pack })
  }
</script>

<section class="stack tight" aria-label="Your own rules">
  <div class="row">
    <h3 class="grow">Your own rules</h3>
    <button class="small" onclick={() => edit()}><PenLine size={15} />Write a rule…</button>
    <button class="small" onclick={() => openLazyDialog(import('./ShippedDialog.svelte'), {})}>
      Add a pack…
    </button>
    <button class="small" onclick={() => openLazyDialog(import('./ImportDialog.svelte'), {})}>
      Import rules…
    </button>
  </div>
  {#if packs.length === 0}
    <p class="small soft">
      Wild surges, corruption, spell slots or a price of your own. Write it in sentences, or start from a
      pack.
    </p>
  {/if}
  <div class="tiles" style:--least="16rem">
    {#each found as pack (pack.id)}
      <article class="card stack tight" aria-label={pack.name}>
        <h3>
          <CheckField
            label={pack.name}
            checked={pack.on}
            oncommit={(on) => act({ type: 'switchPack', packId: pack.id, on })}
          />
        </h3>
        <p class="small soft grow">{pack.about.trim() || inWords(pack)}</p>
        <div class="row">
          <button class="small" onclick={() => edit(pack.id)}>Edit…</button>
          <button class="small quiet" onclick={() => attempt(() => share(pack))}>Export rules…</button>
          <span class="grow"></span>
          {#if pack !== packs[0]}
            <IconButton
              icon={ArrowUp}
              label="Let {pack.name} act earlier"
              title="Act earlier"
              onclick={() => act({ type: 'movePackUp', packId: pack.id })}
            />
          {/if}
        </div>
      </article>
    {/each}
  </div>
</section>

<style>
  section > .row {
    margin-bottom: 0.2rem;
    padding-bottom: 0.3rem;
    border-bottom: 3px double var(--line);
  }
  section > .row h3 {
    font-size: 1.1875rem;
  }
  article p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
