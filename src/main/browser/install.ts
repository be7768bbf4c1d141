import { desktopBridge } from '../desktop/bridge'
import type { Shell } from '../desktop/contract'
import { browserBridge } from './bridge'

// Only the desktop has a preload script to put this there.
const { shell } = window as { shell?: Shell }
window.bridge = shell ? desktopBridge(shell) : browserBridge()
