/** Runs in the page before any script, to catch the engine's memory as it starts. */
function watchEngineMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    window.engineMemory = instance.exports.mem;
    return instance;
  };
}

/** Returns the bytes of the script's heap and buffers and of the engine, and the number of DOM nodes. */
async function measureMemory(page, session) {
  for (let i = 0; i < 3; i++) await session.send("HeapProfiler.collectGarbage");
  const heap = await session.send("Runtime.getHeapUsage");
  return {
    script: heap.usedSize + heap.backingStorageSize,
    engine: await page.evaluate(() => window.engineMemory?.buffer.byteLength ?? 0),
    nodes: (await session.send("Memory.getDOMCounters")).nodes,
  };
}

module.exports = { watchEngineMemory, measureMemory };
