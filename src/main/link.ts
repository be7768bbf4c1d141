import { createBirpc, type ChannelOptions } from 'birpc'
import { explained } from './explain'

/** Offers `local` to the other end of a channel, and gives what that end offers. */
export function link<Remote extends object>(local: object, channel: Pick<ChannelOptions, 'post' | 'on'>) {
  return createBirpc<Remote, object>(local, {
    ...channel,
    timeout: -1,
    resolver: (_name, method) => explained(method.bind(local)),
  })
}

/** A link to a worker, from inside one, or over a port. */
export const linkOver = <Remote extends object>(port: MessagePort | Worker | typeof self, local: object) =>
  link<Remote>(local, {
    post: (message) => port.postMessage(message),
    on: (receive) => void (port.onmessage = ({ data }: MessageEvent) => receive(data)),
  })
