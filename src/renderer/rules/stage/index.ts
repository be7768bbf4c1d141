import { stage } from '@shared/rules/stage'
import { byName } from '@shared/words'
import { idsOf } from '@shared/world/phrase'
import { openLazyDialog } from '../../ui/dialogs'
import { askingLine, doing } from '../../slots/actions'
import type { RuleViews } from '../../slots/rule-views'
import { stepFor } from './actions'

/** The menu opens on this many scenes, those on stage first. */
const MOST_SCENES = 2

export const stageViews: RuleViews = {
  ruleSet: stage,
  actions: {
    board: ({ scenes }) => [
      ...Object.values(scenes)
        .sort(
          (one, other) => Number(Boolean(other.staged)) - Number(Boolean(one.staged)) || byName(one, other),
        )
        .map((scene, at) => ({
          ...doing(`${stepFor(scene).verb} ${scene.name}`, stepFor(scene).command),
          rare: at >= MOST_SCENES,
        })),
      { label: 'Scenes and NPCs off stage…', run: () => openLazyDialog(import('./ScenesDialog.svelte'), {}) },
      {
        label: 'Add an NPC or a group…',
        run: () => openLazyDialog(import('../../party/SheetDialog.svelte'), { npc: true }),
      },
    ],
    row(_, { name, members }) {
      if (!members[0].npc) return []
      const characterIds = idsOf(members)
      return [
        members.some(({ knownAs }) => knownAs)
          ? doing('Hide from the players', { type: 'makeKnown', characterIds, name: '' })
          : askingLine('Make known to the players…', {
              title: `Make ${name} known`,
              submit: 'Make known',
              label: 'Known to the players as',
              start: members[0].group?.name ?? name,
              make: (known) => ({ type: 'makeKnown', characterIds, name: known }),
            }),
        doing('Dismiss', { type: 'dismiss', characterIds }),
      ]
    },
  },
  printed: () => import('./printed'),
}
