<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import type { NoteCard } from '@shared/world/state'
  import { openLazyDialog } from '../ui/dialogs'
  import IconButton from '../ui/IconButton.svelte'
  import PinButton from '../ui/PinButton.svelte'
  import NoteText from './NoteText.svelte'

  let { note }: { note: NoteCard } = $props()
  const edit = () => openLazyDialog(import('./NoteDialog.svelte'), { noteId: note.id })
</script>

<article class="card stack tight" aria-label={note.name}>
  <div class="row">
    <h3 class="grow">{note.name}</h3>
    <IconButton icon={Pencil} label="Edit {note.name}" title="Edit" onclick={edit} />
    <PinButton pin={{ kind: 'note', id: note.id }} name={note.name} />
  </div>
  <NoteText noteId={note.id} text={note.text} />
</article>
