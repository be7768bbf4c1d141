import type { Roller } from '../engine/rolling'
import { counted } from '../words'
import { seededDice } from './dice'

const RUNS = 1000

/** Something to be played many times, which keeps its own tally. */
export interface Trial<Findings> {
  play(roller: Roller): void
  findings(runs: number): Findings
}

export interface Report<Findings> {
  runs: number
  finished: boolean
  /** No die was thrown, so the one run is what will happen. */
  certain: boolean
  /** In percentage points. Each chance is this close to the truth at least 19 times in 20. */
  margin: number
  findings: Findings
}

/** Plays run after run. After each it offers the report so far, which costs nothing unless it is asked for. */
export function* runsOf<Findings>(
  trial: Trial<Findings>,
  seed = 1,
  most = RUNS,
): Generator<{ finished: boolean; report(): Report<Findings> }> {
  const diceOf = seededDice(seed, most)
  let certain = true
  for (let runs = 1, finished = false; !finished; runs++) {
    const roller = diceOf(runs - 1)
    trial.play((request) => ((certain = false), roller(request)))
    finished = certain || runs === most
    const margin = certain ? 0 : Math.min(100, 98 / Math.sqrt(runs))
    yield { finished, report: () => ({ runs, finished, certain, margin, findings: trial.findings(runs) }) }
  }
}

/** A share of the runs, in percent. Only none and all of them are 0% and 100%. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.5) return '<1%'
  return chance < 100 && chance >= 99.5 ? '>99%' : `${Math.round(chance)}%`
}

export function marginText({ runs, finished, certain, margin }: Report<unknown>): string {
  if (certain) return 'No dice are rolled, so this is certain.'
  const played = finished ? counted(runs, 'run') : `${counted(runs, 'run')} so far`
  return `${played}. Each chance is within ${Math.ceil(margin * 10) / 10} points of the truth, 19 times in 20.`
}

/** Such as "usually by day 4": the day by which half of all the runs have come to something, if they do. */
export function usuallyText(byDay: number[], certain: boolean): string {
  const day = byDay.findIndex((chance) => chance >= 50)
  return day < 0 ? '' : `${certain ? 'on' : 'usually by'} day ${day}`
}
