async function borrow() {
  vi.resetModules();
  return (await import('../../../src/solver/kernel/kernel.ts')).Kernel.borrow(5);
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('with no WebAssembly it names Lockdown Mode', async () => {
  vi.resetModules();
  const { Kernel } = await import('../../../src/solver/kernel/kernel.ts');
  vi.stubGlobal('WebAssembly', undefined);
  expect(() => Kernel.borrow(5)).toThrow('Lockdown Mode');
});

test.each(['colourAnswers', 'colourGuesses'])(
  'a kernel whose %s gets a tile wrong is refused',
  async (name) => {
    const { Instance } = WebAssembly;
    class Faulty {
      constructor(module) {
        const { exports } = new Instance(module);
        const faulty = (word, planes, count, out) => {
          exports[name](word, planes, count, out);
          new Uint8Array(exports.memory.buffer)[out + count - 1] ^= 1;
        };
        this.exports = { ...exports, [name]: faulty };
      }
    }
    await expect(borrow()).resolves.toBeDefined();
    vi.spyOn(WebAssembly, 'Instance').mockImplementation(Faulty);
    await expect(borrow()).rejects.toThrow('Update it');
  },
);
