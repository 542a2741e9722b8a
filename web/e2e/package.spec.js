const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { test, expect, serve, pageOf, sgfplayer, Player, root, dist } = require("./support.js");

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const filesIn = (folder) => fs.readdirSync(folder, { recursive: true }).sort();
const element = '<sgf-player at="1">(;SZ[9];B[ee])</sgf-player>';

// Both ways build the package from the last commit, away from this checkout's dist/.
const sources = {
  "a tarball": (folder) => {
    run(folder, "git", "clone", "--quiet", root, "clone");
    return path.join(folder, "clone", run(path.join(folder, "clone"), "npm", "pack", "--silent").trim());
  },
  "a git URL": () => `git+${pathToFileURL(root)}`,
};

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name}, the package plays in a plain page and a Vite build, and imports under Node`, async ({
    page,
    folder,
  }) => {
    test.skip(!fs.existsSync(path.join(root, ".git")), "this is not a git checkout");
    test.setTimeout(900_000);
    const app = path.join(folder, "app");
    const write = (file, text) => fs.writeFileSync(path.join(app, file), text);
    fs.mkdirSync(app);
    write("package.json", '{ "private": true }');
    run(app, "npm", "install", source(folder));
    expect(filesIn(path.join(app, "node_modules/sgf-player/dist"))).toEqual(filesIn(dist));
    run(app, process.execPath, "--input-type=module", "--eval", 'import "sgf-player"');

    write(
      "typed.ts",
      'import "sgf-player";\nexport const move: number | undefined = document.querySelector("sgf-player")?.state?.moveNumber;',
    );
    run(app, path.join(root, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "preserve", "typed.ts");

    write("plain.html", pageOf(element, '<script src="node_modules/sgf-player/dist/sgf-player.js" defer></script>'));
    write("index.html", pageOf(element, '<script type="module">import "sgf-player";</script>'));
    run(app, path.join(root, "node_modules/.bin/vite"), "build", "--base", "./");
    const site = await serve(app);
    for (const address of ["plain.html", "dist/index.html"]) {
      await page.goto(`${site.url}/${address}`);
      expect((await new Player(page).ready()).black).toEqual(["ee"]);
    }
    site.close();
  });
}

test("sgfplayer assets writes the files of dist/", ({ folder }) => {
  sgfplayer("assets", "-o", folder);
  expect(filesIn(folder)).toEqual(filesIn(dist));
  for (const name of filesIn(dist).filter((file) => path.extname(file))) {
    expect(fs.readFileSync(path.join(folder, name)).equals(fs.readFileSync(path.join(dist, name))), name).toBe(true);
  }
});
