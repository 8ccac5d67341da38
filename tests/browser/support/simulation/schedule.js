// Three phones run the real sync code against the real server. It gives a journal, and judges nothing.
import { seeded } from "../seeded.js";
import { letPhonesRun, Network } from "./network.js";
import { People } from "./people.js";
import { Phone } from "./phone.js";

const TURNS = 36;

export async function simulate(seed, view, truth, isCareless, rarely) {
  const [random, journal] = [seeded(seed), []];
  const [network, people] = [new Network(random, journal), new People(random, truth)];
  journal.push({ is: "stored", ...view });
  const phones = ["A", "B", "C"].map((name) => new Phone(name, network, view));

  async function act(phone) {
    if (phone.session.isHeld) {
      await network.landStragglers(phone);
      people.answer(phone);
    } else if (rarely && random.chance(rarely)) people.actRarely(phone);
    else if (isCareless) people.actCarelessly(phone);
    else people.actCarefully(phone);
  }

  function reconnect(phone) {
    phone.isOffline = false;
    phone.note("returned");
    phone.tick();
  }

  for (let turn = 0; turn < TURNS; turn++) {
    const phone = random.one(phones);
    phone.look();
    if (random.chance(0.8)) phone.read();
    if (random.chance(0.04)) phone.reload();
    else if (phone.isOffline && random.chance(0.15)) reconnect(phone);
    else if (!phone.isOffline && random.chance(0.18)) network.cutOff(phone);
    else if (random.chance(0.1)) phone.otherTab.send();
    else if (random.chance(0.15)) phone.tick();
    else if (isCareless && !phone.isOffline && random.chance(0.08)) {
      await network.serve(people.changeOfRules(phone));
    } else await act(phone);
    await letPhonesRun();
    for (let moves = random.one([0, 2, 4, 8]); moves; moves--) await network.carry(true);
  }

  for (const phone of phones.filter(({ isOffline }) => isOffline)) {
    reconnect(phone);
    await network.calmDown();
  }
  for (let round = 0; phones.some(({ sync }) => sync.outbox.entries().length); round++) {
    if (round > 30) throw new Error("An outbox never emptied.");
    for (const phone of phones) {
      // As the notice on every page leads a person to a match that is held up.
      const [first] = phone.sync.outbox.entries();
      if (first) phone.show(first.matchId);
      if (phone.session.isHeld) await act(phone);
      phone.sync.send();
      await network.calmDown();
    }
  }
  await network.calmDown();
  for (const phone of phones) {
    phone.look();
    phone.read();
    phone.sync.poll(phone.session.id);
    await network.calmDown();
    phone.look();
    phone.note("finished");
    if (phone.session.view.rematch && phone.session.mayMoveOn) phone.note("left");
  }
  return JSON.stringify(journal);
}
