// The bridge comes first, since the screen's modules use it as they start.
import '../browser/install'

export { openScreen } from '../../renderer/main'
