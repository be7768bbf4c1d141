/** Resolves once the next frame is painted. A tab in the background paints nothing, so it is not waited for. */
export const afterPaint = () =>
  new Promise((resolve) =>
    document.hidden ? setTimeout(resolve) : requestAnimationFrame(() => setTimeout(resolve)),
  )
