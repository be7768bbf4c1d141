import { STORE_PORT } from './contract'

/** Hears of each port that the preload script hands to this page. With no port, the last one is dead. */
export function onStorePort(listener: (port?: MessagePort) => void): void {
  addEventListener('message', ({ source, data, ports }) => {
    if (source === window && data === STORE_PORT) listener(ports[0])
  })
}
