import { link } from '../link'
import { STORE_PORT } from './contract'

/** Hears of each port that the preload script hands to this page. With no port, the last one is dead. */
export function onStorePort(listener: (port?: MessagePort) => void): void {
  addEventListener('message', ({ source, data, ports }) => {
    if (source === window && data === STORE_PORT) listener(ports[0])
  })
}

export const linkOver = <Remote extends object>(port: MessagePort, local: object) =>
  link<Remote>(local, {
    post: (message) => port.postMessage(message),
    on: (receive) => void (port.onmessage = ({ data }) => receive(data)),
  })
