import { concentration } from '@shared/base/concentration'
import { isConcentrating } from '@shared/base/concentration/held'
import { doing } from '../../slots/actions'
import type { RuleViews } from '../../slots/rule-views'

const saving = (characterId: string) =>
  doing('Concentration save', { type: 'concentrationSave', characterId })
const stopping = (characterId: string) =>
  doing('Stop concentrating', { type: 'endConcentration', characterId })

export const concentrationViews: RuleViews = {
  ruleSet: concentration,
  actions: {
    chip: (_, { about, ids: [id] }) => (about === 'concentration' && id ? [stopping(id), saving(id)] : []),
    character: (campaign, caster) =>
      isConcentrating(campaign, caster)
        ? [
            { ...saving(caster.id), leads: caster.concentrationSaves.length > 0, rare: true },
            { ...stopping(caster.id), rare: true },
          ]
        : [],
  },
}
