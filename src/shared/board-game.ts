import { GAME } from './game'

/** The part of the game that the board is drawn from. */
export const BOARD_GAME = GAME
