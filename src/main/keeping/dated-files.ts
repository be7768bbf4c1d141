import {
  datedName,
  newestFirst,
  readDatedName,
  surplus,
  type BackupReason,
  type DatedBackup,
} from '@shared/backup/dated'
import { refuseOversized } from '@shared/backup/size'
import type { Watch } from '@shared/jobs'
import { Refusal } from '@shared/refusal'
import type { Bytes } from '../storage/layout'
import { tipOfPast, wentThrough, type Past } from '../storage/lineage'
import { pastOf, type Saved } from '../storage/saved'
import { backupFile, bytesOf, pack, pastIn } from './backup-file'
import { onlyCampaign, type Checker } from './checker'
import { homeOf, type Folder } from './folder'

/** A dated backup and where its file is. */
export interface BackupFile extends DatedBackup {
  folder: Folder
  path: string[]
}

/** Newest first. */
export async function findBackups(folders: Folder[], campaignId: string): Promise<BackupFile[]> {
  const found: BackupFile[] = []
  for (const folder of folders) {
    const listed = await folder.list([homeOf(campaignId)])
    // On a USB stick, macOS keeps a file's attributes beside it, under its name with "._" in front.
    const companions = new Set(listed.map(({ name }) => `._${name}`))
    for (const { name, size } of listed) {
      const dated = !companions.has(name) && readDatedName(name)
      if (dated) found.push({ ...dated, campaignId, size, folder, path: [homeOf(campaignId), name] })
    }
  }
  return found.sort(newestFirst)
}

/** Whether a campaign went through the state in a backup. Without a tip, only the reason can tell. */
export const isAncestor = ({ tip, reason }: DatedBackup, past: Past) =>
  tip ? wentThrough(past, tip) : reason !== 'other'

/** Writes a dated backup, and thins that campaign's others. */
export async function writeBackup(folder: Folder, saved: Saved, reason: BackupReason): Promise<void> {
  const { id } = saved.head
  const past = pastOf(saved)
  const packed = await pack(saved)
  const older = await findBackups([folder], id)
  // The date is what the screen asks for a backup by.
  let savedAt = Date.now()
  while (older.some((backup) => backup.savedAt === savedAt)) savedAt++
  const name = datedName({ name: packed.name, savedAt, reason, tip: tipOfPast(past) })
  const file = await backupFile([packed], savedAt, past)
  refuseOversized(file.size)
  await folder.write([homeOf(id), name], await bytesOf(file))

  for (const { path } of surplus(await findBackups([folder], id), savedAt, (one) => isAncestor(one, past))) {
    // One that cannot be removed now goes next time.
    if (path.at(-1) !== name) await folder.remove(path).catch(console.error)
  }
}

export async function bytesOfBackup(backup: BackupFile | undefined): Promise<Bytes> {
  const bytes = await backup?.folder.read(backup.path)
  if (!bytes) throw new Refusal('This backup is no longer in the folder.')
  return bytes
}

export async function readDatedBackup(check: Checker, backup: BackupFile | undefined, watch?: Watch) {
  const file = await bytesOfBackup(backup)
  const past = pastIn(file)
  return { archive: onlyCampaign(await check({ file }, watch), backup?.campaignId ?? ''), past }
}
