<script lang="ts">
  import { BACKUP_REASONS, type DatedBackup } from '@shared/backup/dated'
  import type { CampaignSummary } from '@shared/bridge'
  import { exportedText } from '../session/campaigns'
  import { closerOfDialog } from '../ui/dialogs'
  import { messageOf, notify } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import BackupPreview from './BackupPreview.svelte'
  import FolderChoice from './FolderChoice.svelte'
  import { dateText } from './status.svelte'
  import Work from './Work.svelte'

  const { bridge } = window
  const close = closerOfDialog()

  let campaigns = $state.raw<CampaignSummary[]>([])
  let backups = $state.raw<DatedBackup[] | null>(null)
  let campaignId = $state(session.ledger?.campaign.id ?? '')
  let picked = $state.raw<DatedBackup>()
  let busy = $state(false)
  let outcome = $state({ text: '', failed: false })

  const choices = $derived.by((): [string, string][] => {
    const deleted = (backups ?? [])
      .toReversed()
      .map(({ campaignId, name }) => [campaignId, `${name} (deleted)`] as const)
    const names = new Map([...deleted, ...campaigns.map(({ id, name }) => [id, name] as const)])
    return [...names].sort(([, one], [, other]) => one.localeCompare(other))
  })
  const gone = $derived(!campaigns.some(({ id }) => id === campaignId))
  const itsBackups = $derived(backups?.filter((backup) => backup.campaignId === campaignId) ?? [])
  const shown = $derived(picked && itsBackups.includes(picked) ? picked : itsBackups[0])

  const sizeText = (bytes: number) =>
    bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`

  let listings = 0
  async function list() {
    const listing = ++listings
    const found = await Promise.all([bridge.listCampaigns(), bridge.listBackups()])
    if (listing !== listings) return
    ;[campaigns, backups] = found
    if (!choices.some(([id]) => id === campaignId)) campaignId = choices[0]?.[0] ?? ''
  }

  /** Does one thing at a time, says how it went, and lists the backups afresh. */
  async function work(job: () => Promise<unknown>, relist = true) {
    if (busy) return
    busy = true
    outcome = { text: '', failed: false }
    try {
      await session.saving.flush()
      const text = await job()
      if (relist) await list()
      if (typeof text === 'string') outcome.text = text
    } catch (failure) {
      outcome = { text: messageOf(failure), failed: true }
    }
    busy = false
  }

  const exporting = (save: () => Promise<string | null>) =>
    work(() => save().then((file) => file && exportedText(file)), false)

  const unsaved = () => session.saving.unsaved.filter((change) => change.campaignId === campaignId)

  async function restore({ campaignId, savedAt }: DatedBackup, how: 'asCopy' | 'inPlace') {
    await session.open(async () =>
      bridge.openCampaign(await bridge.restoreBackup({ campaignId, savedAt }, how)),
    )
    close()
    notify(`${session.campaign.name} is restored as it was on ${dateText(savedAt)}.`)
  }

  // Not as work, which would drop a click that comes before the list.
  list().catch((failure) => (outcome = { text: messageOf(failure), failed: true }))
</script>

<Dialog title="Backups" size="large">
  <FolderChoice act={(action) => work(() => bridge.backupFolder(action))} />
  {#if choices.length > 0}
    <div class="columns tiles apart" style:--least="20rem">
      <div class="stack">
        <SelectField label="Campaign" bind:value={campaignId} options={choices} />
        <ul class="bare" aria-label="Dated backups">
          {#each itsBackups as backup (backup.savedAt)}
            <li>
              <button
                type="button"
                class="quiet option"
                aria-pressed={backup === shown}
                onclick={() => (picked = backup)}
              >
                <span class="grow">{dateText(backup.savedAt)}</span>
                <span class="small soft">{BACKUP_REASONS[backup.reason]} · {sizeText(backup.size)}</span>
              </button>
            </li>
          {:else}
            <li class="soft">None yet. One is taken in every hour of play.</li>
          {/each}
        </ul>
      </div>
      {#if shown}
        <BackupPreview
          backup={shown}
          {gone}
          {busy}
          restore={(how) => work(() => restore(shown, how), false)}
        />
      {/if}
    </div>
  {:else if backups}
    <p class="soft">
      There are no backups here. If yours are in another folder, choose it and they come back.
    </p>
  {/if}
  {#snippet actions()}
    <button
      type="button"
      disabled={gone}
      onclick={() => work(() => bridge.backUpNow(campaignId).then(() => 'Backed up.'))}
    >
      Back up now
    </button>
    <button
      type="button"
      disabled={gone}
      onclick={() => exporting(() => bridge.exportCampaign(campaignId, unsaved()))}
    >
      Export this campaign…
    </button>
    <button type="button" disabled={campaigns.length === 0} onclick={() => exporting(bridge.exportAll)}>
      Export all…
    </button>
    <Work />
    <p class={['small', outcome.failed ? 'warning' : 'soft']} role="status">{outcome.text}</p>
  {/snippet}
</Dialog>

<style>
  .columns {
    min-height: 17rem;
  }
  ul {
    max-height: 14rem;
    overflow: auto;
  }
</style>
