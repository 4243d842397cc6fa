/** WebKitGTK's MiniBrowser over WebDriver, on a display of its own. A driven session is always a private one. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Builder, By, Key, until } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { test as base, expect } from "./fixtures.mjs";
import { hasWebKit } from "./support.mjs";

const PATIENCE = 30_000;

class WebKit {
  constructor(driver, env) {
    Object.assign(this, { driver, env });
  }

  async open(address) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
  }

  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
  }

  shows(value) {
    return this.find(`#value[data-exact="${value}"]`);
  }

  async click(selector) {
    const element = await this.find(selector);
    await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", element);
    await this.driver.actions().click(element).perform();
  }

  async type(selector, text) {
    await this.click(selector);
    await this.driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform();
  }

  /** Returns what a program on the display prints, or "" if it fails. */
  run(program, ...args) {
    return promisify(execFile)(program, args, { env: this.env }).then(
      ({ stdout }) => stdout,
      () => "",
    );
  }

  /** Reads the clipboard as another program does. */
  clipboard() {
    return this.run("xclip", "-out", "-selection", "clipboard");
  }

  /** Accepts the browser's dialog for a download, which WebDriver cannot reach, and returns the file's text. */
  async saved(name) {
    const path = join(this.env.HOME, name);
    const accept = async () => {
      await this.run("xdotool", "search", "--onlyvisible", "--name", "^Save$", "windowfocus", "key", "Return");
      return existsSync(path) ? readFileSync(path, "utf8") : "";
    };
    await expect.poll(accept).not.toBe("");
    return readFileSync(path, "utf8");
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  webkit: async ({}, use, info) => {
    info.skip(!hasWebKit, "WebKitGTK's driver, or a tool that it needs, is not installed");
    const screen = ["-screen", "0", "1400x1100x24"];
    const display = spawn("Xvfb", ["-displayfd", "1", ...screen], { stdio: ["ignore", "pipe", "ignore"] });
    const DISPLAY = `:${String(await once(display.stdout, "data")).trim()}`;
    const env = { PATH: process.env.PATH, HOME: info.outputPath("home"), LANG: "C.UTF-8", DISPLAY };
    mkdirSync(env.HOME);
    const service = new DriverService.Builder("WebKitWebDriver").setLoopback(true).setEnvironment(env).build();
    let driver;
    try {
      const server = await service.start();
      driver = await new Builder().usingServer(server).withCapabilities({ browserName: "MiniBrowser" }).build();
      await driver.manage().window().setRect({ width: 1360, height: 1000 });
      await use(new WebKit(driver, env));
    } finally {
      await driver?.quit().catch(() => {}); // it may have crashed
      await service.kill();
      display.kill();
    }
  },
});
