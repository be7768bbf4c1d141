// Moves a value between the screen and a worker, a piece at a time. The taker asks for each, so none pile up.
import { joined, piecesOf, type Piece } from '@shared/pieces'

/** Gives the port at which another thread can take the value. */
export function offer(value: unknown): MessagePort {
  const { port1, port2 } = new MessageChannel()
  const pieces = piecesOf(value)
  port1.onmessage = () => port1.postMessage(pieces.next().value)
  return port2
}

export function take(port: MessagePort): Promise<unknown> {
  port.postMessage('next')
  const next = () =>
    new Promise<Piece | undefined>((resolve) => {
      port.onmessage = ({ data }) => {
        // The next is written while this one is read.
        if (data) port.postMessage('next')
        else port.close()
        resolve(data)
      }
    })
  return joined(next)
}
