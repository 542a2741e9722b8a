const fs = require("node:fs");
const path = require("node:path");
const { test, expect, Player, pageOf, script, sgfplayer, sample, root, dist } = require("./support.js");

const nine = "(;SZ[9];B[ee];W[gc];B[cg])";
const gap = '<div style="height: 3000px"></div>';
const snippet = (...flags) => sgfplayer("embed", ...flags, path.join(root, "web/samples/game.sgf"));
const [lightPaper, darkPaper] = ["rgb(251, 249, 244)", "rgb(31, 30, 28)"];
const states = (page) => page.$$eval("sgf-player", (all) => Promise.all(all.map((e) => e.ready)));

for (const [key, from, order] of [
  ["Tab", "#top", ["plain", "captioned", "drawn", "bottom"]],
  ["Shift+Tab", "#bottom", ["drawn", "captioned", "plain", "top"]],
]) {
  test(`${key} reaches each player that is out of sight, and it keeps the focus`, async ({ page, visit }) => {
    const parts = [
      '<a id="top" href="#">Top</a>',
      `<sgf-player id="plain">${nine}</sgf-player>`,
      `<sgf-player id="diagram" mode="diagram">${nine}</sgf-player>`,
      `<sgf-player id="captioned" caption="A game">${nine}</sgf-player>`,
      snippet("--id", "drawn"),
      '<a id="bottom" href="#">Bottom</a>',
    ];
    await visit(parts.join(gap));
    await page.focus(from);
    const focused = () => page.evaluate(() => document.activeElement.id);
    for (const id of order) {
      const before = await focused();
      for (let presses = 0; presses < 30 && (await focused()) === before; presses++) await page.keyboard.press(key);
      expect(await focused()).toBe(id);
      if (id === order.at(-1)) break;
      const player = new Player(page, `#${id}`);
      await expect(player.find(".frame[lang]")).toBeFocused();
      await page.keyboard.press("ArrowRight");
      expect(await player.path()).toBe("n1");
    }
  });
}

test.describe("printing a post that has not been scrolled", () => {
  /** Notes what each player shows when the browser lays the printed page out. */
  const watch = (page) =>
    page.evaluate(() =>
      addEventListener("beforeprint", () => {
        window.printed = [...document.querySelectorAll("sgf-player")].map((e) => ({
          boards: e.shadowRoot.querySelectorAll("svg:has(path.black)").length,
          comment: e.state?.comment,
        }));
      }),
    );

  test("draws every board and figure", async ({ page, site, visit }) => {
    site.files["/sjis.sgf"] = Buffer.from("(;CA[Shift_JIS]AB[aa]C[\x8d\x95])", "latin1");
    site.files["/marked.sgf"] = "\ufeff(;AB[aa]C[黒])";
    const long = `(;SZ[9]${Array.from({ length: 45 }, (_, i) => `;FG[]B[${"abcdefghi"[i % 9]}${"abcde"[(i / 9) | 0]}]`).join("")})`;
    await visit(`${gap}<sgf-player src="sjis.sgf"></sgf-player><sgf-player src="marked.sgf" mode="diagram"></sgf-player>
      <sgf-player src="missing.sgf"></sgf-player><sgf-player mode="figures">${long}</sgf-player>`);
    expect(site.requests).not.toContain("/sgf-player.wasm");
    await watch(page);
    await page.pdf();
    expect(await page.evaluate(() => printed)).toEqual([
      { boards: 1, comment: "黒" },
      { boards: 1, comment: "黒" },
      { boards: 0 },
      { boards: 45, comment: "" },
    ]);
    await expect(page.getByRole("alert")).toContainText("missing.sgf was not found");
  });

  // Nothing can be fetched during print(). A headless browser has no dialog to close, so it cannot print again.
  test("by the page's own button draws the boards for a second try", async ({ page, site, visit }) => {
    const player = await visit(`${gap}<sgf-player at="1">${nine}</sgf-player>`);
    expect(site.requests).not.toContain("/sgf-player.wasm");
    await page.evaluate(() => print());
    await expect(player.find(".board > svg:has(path.black)")).toBeAttached();
    await expect(player.element).not.toBeInViewport();
  });

  test("while the engine downloads leaves one engine in charge", async ({ page, site, visit }) => {
    let release;
    site.files["/sgf-player.wasm"] = (send, response) => {
      if (release) return send();
      // Otherwise the browser's cache would have the second request wait for this one.
      response.writeHead(200, { "Cache-Control": "no-store", "Content-Type": "application/wasm" }).flushHeaders();
      release = () => response.end(fs.readFileSync(path.join(dist, "sgf-player.wasm")));
    };
    const player = await visit(`<sgf-player at="1">${nine}</sgf-player>`);
    await expect.poll(() => !!release).toBe(true);
    await page.evaluate(() => {
      const { instantiate } = WebAssembly;
      window.late = new Promise((done) => {
        WebAssembly.instantiate = (...given) => instantiate(...given).finally(() => setTimeout(done));
      });
    });
    await watch(page);
    await page.pdf();
    expect(await page.evaluate(() => printed[0].boards)).toBe(1);
    release();
    await page.evaluate(() => late);
    expect((await player.call("next")).path).toBe("n2");
  });

  test("says so on paper where a board cannot be had in time", async ({ page, site, visit }) => {
    site.files["/a.sgf"] = require("node:zlib").gzipSync(nine);
    const player = await visit(`${gap}<sgf-player src="a.sgf"></sgf-player>`);
    await page.emulateMedia({ media: "print" });
    const note = await player.element.evaluate((e) => {
      dispatchEvent(new Event("beforeprint"));
      return getComputedStyle(e.shadowRoot.querySelector(".status"), "::after").content;
    });
    expect(note).toContain("Print again");
    await expect(player.find(".board > svg")).toBeVisible();
  });
});

test("the page's shortcuts hear only the keys that a player has no use for", async ({ page, site, visit }) => {
  const release = site.hold("/sgf-player.wasm");
  const player = await visit(`<sgf-player>${nine.repeat(12)}</sgf-player><script>const heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, (e) => heard.push(e.key))</script>`);
  const heard = () => page.evaluate(() => [...new Set(heard.splice(0))]);
  await player.press("ArrowRight");
  release();
  await player.ready();
  await player.press("ArrowRight", "n");
  expect(await player.path()).toBe("n2");
  await player.press("g", "1", "Enter");
  expect(await player.path()).toBe("n1");
  await player.find('[data-do="games"]').press("Enter");
  await player.press("s", "ArrowRight");
  await expect(player.find("[type=search]")).toHaveValue("s");
  await player.press("Escape");
  expect(await heard()).toEqual([]);
  await player.press("/", "Escape", "Control+k", "Tab");
  expect(await heard()).toEqual(["/", "Escape", "Control", "k", "Tab"]);
});

test.describe("the automatic theme", () => {
  for (const [name, system, css, paper] of [
    ["a white page on a dark system", "dark", "", lightPaper],
    ["a page that follows a dark system", "dark", ":root { color-scheme: light dark }", darkPaper],
    ["a page that follows a light system", "light", ":root { color-scheme: light dark }", lightPaper],
    ["a dark page that declares no scheme", "light", "body { background: #111; color: oklch(0.8 0.02 90) }", darkPaper],
    ["a white card on a dark page", "dark", ":root { color-scheme: dark } main { color: #555 }", lightPaper],
  ]) {
    test(`suits ${name}`, async ({ page, visit }) => {
      await page.emulateMedia({ colorScheme: system });
      await visit(`<style>${css}</style><main><sgf-player>${nine}</sgf-player>${gap}${snippet()}</main>`);
      for (const frame of await page.locator(".frame").all()) await expect(frame).toHaveCSS("background-color", paper);
    });
  }

  test("follows a page's own switch, and gives way to the attribute", async ({ page, show }) => {
    const player = await show(nine);
    // By then the player has read the page's first colour.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.addStyleTag({ content: "body { color: #ddd }" });
    await expect(player.find(".frame")).toHaveCSS("background-color", darkPaper);
    await player.set("theme", "light");
    await expect(player.find(".frame")).toHaveCSS("background-color", lightPaper);
  });

  test("is light on a white page before any script", async ({ page, visit }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    const player = await visit(snippet(), { head: "" });
    await expect(player.find(".frame")).toHaveCSS("background-color", lightPaper);
  });
});

test("a browser without light-dark() has the same colours", async ({ page, site }) => {
  // No browser knows the new name, which is as long as the old.
  const renamed = (text) => text.replaceAll("light-dark", "light-dusk");
  const themes = ["light", "dark", "book"].map(
    (name) => `<sgf-player theme="${name}" mode="problem">(;SZ[9];B[ee]C[RIGHT])</sgf-player>`,
  );
  const colours = async (rename) => {
    for (const name of ["sgf-player.js", "sgf-player.wasm"]) {
      site.files[`/${name}`] = Buffer.from(rename(fs.readFileSync(path.join(dist, name), "latin1")), "latin1");
    }
    site.files["/page.html"] = pageOf(rename(snippet()) + themes.join(""), script);
    const release = site.hold("/sgf-player.js");
    await page.goto(`${site.url}/page.html`, { waitUntil: "commit" });
    await expect(page.locator("sgf-player > svg .wood")).toHaveCSS("fill", "rgb(230, 198, 140)");
    release();
    await page.waitForLoadState();
    await states(page);
    await page.$$eval("[mode=problem]", (all) => all.map((e) => e.play("ee")));
    return page.$$eval(".frame, .wood, .task, .link", (all) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      const bytes = (colour) => {
        pen.reset();
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        return pen.getImageData(0, 0, 1, 1).data.join();
      };
      return all.map((e) => ["color", "backgroundColor", "fill"].map((name) => bytes(getComputedStyle(e)[name])));
    });
  };
  expect(await colours(renamed)).toEqual(await colours((text) => text));
});

test.describe("sizing", () => {
  const looks = ["", 'panels="none"', 'panels="tree"', 'mode="problem"', 'mode="diagram" caption="A ko"', 'figure="1"'];
  const measure = (page) =>
    page.$$eval("sgf-player", (all) =>
      all.map((e) => ({
        height: e.offsetHeight,
        hidden: e.scrollHeight - e.clientHeight,
        board: e.shadowRoot.querySelector(".board, .plate svg").getBoundingClientRect().height,
      })),
    );
  for (const [width, height] of [
    [360, 800],
    [1100, 800],
    [800, 400],
  ]) {
    test(`a player fits a box of fixed height, and scrolls in no other, at ${width} by ${height}`, async ({
      page,
      site,
      visit,
    }) => {
      await page.setViewportSize({ width, height });
      site.files["/a.sgf"] = sample("game.sgf");
      const players = [...looks, 'mode="figures"'].map((look) => `<sgf-player src="a.sgf" ${look}></sgf-player>`);
      await visit(players.join(""));
      await states(page);
      expect((await measure(page)).map(({ hidden }) => hidden)).toEqual(players.map(() => 0));

      const boxed = players.map((player) => `<div style="height: 340px">${player}</div>`);
      await visit(`${boxed.join("")}<sgf-player src="a.sgf" style="height: 340px"></sgf-player>`);
      await states(page);
      for (const [i, { height, hidden, board }] of (await measure(page)).entries()) {
        expect({ i, fits: height <= 340, hidden }).toEqual({ i, fits: true, hidden: 0 });
        expect(board).toBeGreaterThan(200);
      }
    });
  }

  test("a prerendered player in such a box does not move when the script runs", async ({ page, site, visit }) => {
    await page.setViewportSize({ width: 360, height: 800 });
    const release = site.hold("/sgf-player.js");
    const player = await visit(`<div style="height: 400px">${snippet()}</div><p>After</p>`, { waitUntil: "commit" });
    await expect(page.getByText("After")).toBeVisible();
    const boxes = () => Promise.all([".frame", ".board"].map((part) => player.find(part).boundingBox()));
    const before = await boxes();
    expect(before[0].height).toBe(400);
    release();
    await player.ready();
    expect(await boxes()).toEqual(before);
  });

  test("on paper it keeps within its box too", async ({ page, visit }) => {
    const player = await visit(`<div style="height: 340px"><sgf-player>${nine}</sgf-player></div>`);
    await player.ready();
    await page.emulateMedia({ media: "print" });
    const [{ height, board }] = await measure(page);
    expect([height, board > 150 && board < height]).toEqual([340, true]);
    expect(await page.evaluate(() => document.elementFromPoint(20, 360).tagName)).toBe("HTML");
  });
});

test.describe("the focus goes to what comes next", () => {
  const problem = "(;SZ[9]AB[aa][ii](;B[ee]C[RIGHT])(;B[fe];W[ee]C[Wrong]))";

  test("after a problem is failed or solved by keyboard", async ({ page, show }) => {
    const player = await show(problem + problem, 'mode="problem" view="full"');
    await player.press("e", "ArrowRight", "Enter");
    expect((await player.state()).problem).toBe("failed");
    await expect(player.find(":focus")).toHaveAttribute("data-do", "retry");
    await page.keyboard.press("Enter");
    await expect(player.find(".board")).toBeFocused();
    await player.press("ArrowLeft", "Enter");
    expect((await player.state()).problem).toBe("solved");
    await expect(player.button("Next problem")).toBeFocused();
    await page.keyboard.press("Enter");
    expect(await player.state()).toMatchObject({ game: 2, problem: "playing" });
    await expect(player.find(":is(.board, .frame):focus")).toBeAttached();
  });

  test("after the last guess", async ({ show }) => {
    const player = await show("(;SZ[9];B[ee])", 'mode="guess"');
    await player.press("e", "Enter");
    await expect(player.find(":focus")).toHaveAttribute("data-do", "retry");
  });

  test("after More figures", async ({ page, show }) => {
    const player = await show(`(;SZ[9]${";FG[]B[aa];AE[aa]".repeat(90)})`, 'mode="figures"');
    for (const shown of [40, 80]) {
      await player.find('[data-do="figures.more"]').focus();
      await page.keyboard.press("Enter");
      await expect(player.find(".plate").nth(shown)).toBeFocused();
      await expect(player.find(".plate").nth(shown)).toBeInViewport();
    }
  });
});

test.describe("posts written for other players", () => {
  const tree = "(;SZ[9];AB[aa];B[bb](;W[cc];B[dd])(;W[ee](;B[ff])(;B[gg];W[ab]))(;W[hh]))";
  const paths = async (page) => (await states(page)).map((state) => state.path);

  test("WGo's move counts nodes, and names branches from 0", async ({ page, visit }) => {
    const moves = {
      2: "n2",
      "m: 2": "n2",
      "m: 1000": "n4",
      "m: 4, 3: 1": "n2b2n1",
      "'4': 1, 3: 1, 9: 1, m: 5": "n2b2b2n1",
      "m: 5, 3: 7": "n2",
      "m: 0": "n0",
    };
    await visit(
      Object.keys(moves)
        .map((move) => `<div data-wgo="${tree}" data-wgo-move="${move}"></div>`)
        .join(""),
    );
    expect(await paths(page)).toEqual(Object.values(moves));
  });

  test("WGo's section crops a board of any size", async ({ page, visit }) => {
    const crop = (size, section) =>
      `<div data-wgo-diagram="(;SZ[${size}]AB[cc])" data-wgo-board="background: 'wood1.jpg', section: {${section}}"></div>`;
    await visit(
      crop(19, "top: 0, right: 10, bottom: 12, left: 0") +
        crop(9, "top:'1', right:'3', bottom:'4', left:'2'") +
        crop(13, "top: -0.5, right: 5.5, bottom: -0.5, left: -0.5") +
        crop(9, "top: -0.5, right: -0.5, bottom: -0.5, left: -0.5"),
    );
    await states(page);
    expect(await page.$$eval("sgf-player", (all) => all.map((e) => e.view))).toEqual(["aa:ig", "cb:fe", "aa:hm", ""]);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("besogo's branches go round", async ({ page, visit }) => {
    const given = { n2b0: "n2b3", n2b5: "n2b2", "2b2,0": "n2b2b2", b0: "n1", n9b0: "n4" };
    await visit(
      Object.keys(given)
        .map((to) => `<div class="besogo-editor" path="${to}">${tree}</div>`)
        .join(""),
    );
    expect(await paths(page)).toEqual(Object.values(given));
  });

  test("besogo's panels, maxwidth, coord and size apply", async ({ page, visit }) => {
    await visit(`<div class="besogo-editor" size="13"></div>
      <div class="besogo-viewer" panels="control+tree" maxwidth="400" coord="eastern">${tree}</div>
      <div class="besogo-diagram" panels="control" coord="pierre">${tree}</div>
      <div class="besogo-diagram" maxwidth="5000">${tree}</div>`);
    await states(page);
    const seen = await page.$$eval("sgf-player", (all) =>
      all.map((e) => [e.state.width, e.mode, e.panels, e.coordinates, e.offsetWidth]),
    );
    expect(seen).toEqual([
      [13, "", "names comment tree", "", 1084],
      [9, "", "tree", "eastern", 400],
      [9, "", "none", "", 1084],
      [9, "diagram", "names comment", "", 1084],
    ]);
  });

  test("a hidden EidoGo box is shown", async ({ page, visit }) => {
    await visit(`<style>.eidogo-player-problem { display: none }</style>
      <div class="eidogo-player-auto" style="display:none">${nine}</div><div class="eidogo-player-problem">${nine}</div>`);
    await expect(page.locator(".board > svg:visible")).toHaveCount(2);
  });
});
