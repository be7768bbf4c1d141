import type { BackupStatus } from '@shared/bridge'
import type { Listed } from '../keeping/folder'
import type { Outbox, Parcel } from './parcels'

export type Which = 'standard' | 'chosen'

/** What the main process does for the storage page. */
export interface Services extends Pick<Outbox, 'piece'> {
  list(which: Which, path: string[]): Promise<Listed[]>
  read(which: Which, path: string[]): Promise<Parcel | null>
  write(which: Which, path: string[], parcel: Parcel): Promise<void>
  remove(which: Which, path: string[]): Promise<void>
  chosenFolder(): Promise<string | null>
  setStoreAside(): Promise<boolean>
  status(status: BackupStatus): Promise<void>
  changed(id: string): Promise<void>
}
