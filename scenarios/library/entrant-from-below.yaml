format: ofmos-scenario/1
title: The entrant from below
summary: A maker of hospital scanners meets a start-up whose product is worse, cheaper and improving.
rounds: 28
case: |
  ## A toy

  When the engineers of **Castellan Imaging** took apart the first scanner from **Pocketwave**, they passed the pieces
  round the table for a laugh. It was a probe on a cable, plugged into a phone. Its picture was about as good as
  Castellan's had been twenty-five years before. They showed it to eleven heads of radiology, their best customers, and
  all eleven said that they would never use it.

  They were telling the truth. Pocketwave mostly sells to midwives, vets and rural nurses: people who never had a scanner, and
  who compare its picture with no picture. The whole of that market earns less in a year than one Castellan product.

  | Product | Bought by | A year's earnings | Who is there |
  |---|---|---|---|
  | Handhelds | individual practitioners | $1M to $3M | Pocketwave |
  | Cart scanners | clinics and wards | $4M to $6M | both, thinly |
  | Imaging suites | large hospitals | $7M to $9M | Castellan |

  ## The view from above

  Castellan is well run. It listens to its customers, and puts each year's effort where the return is highest. It has
  handheld designs of its own in a drawer, nine of them, and each time one comes before the investment committee it
  loses, correctly, to a proposal for the suites. But all three suites are already on the market, each year of sales
  makes them more ordinary, and few hospitals use half the features that they have.

  ## The view from below

  Pocketwave has no reputation to protect and nothing to cannibalise. Its products are cheap to launch and share one
  chip, so they line up easily into synergies. Its investors did not pay for a veterinary supplier, however. They expect
  its first cart to lead to more, and then to hospitals, where a launch on top of a Castellan product would push that product
  down. Moving too soon spends its cash on the ground where Castellan is strongest.

  ## What both can see

  Sensors are improving faster than doctors' needs. Insurers have given notice that from year 8 they will pay for scans
  made with the better handhelds, adding $4M to each year's selling there. Nobody knows what happens when the cheap
  picture becomes good enough for a hospital, or when.

  ## Before your first move

  1. Castellan: what return would a handheld have to promise for you to launch one? Is that the right test?
  2. Pocketwave: what must be true before you attack, and where will you do it?
  3. Both: what do you expect the other to do, given what is sensible for *them*?
seats:
  - name: Castellan Imaging
    briefing: |
      Your bonus, and your sales force's, rests on the suites. In any one year, working them beats anything else you can do.

      Count how many such years they have left. You have no suite in development, so afterwards you will live on
      whatever you launched in the meantime. A handheld launched on top of Pocketwave's pushes theirs down.
  - name: Pocketwave
    briefing: |
      You have just raised money, and there will be no more: every launch must be paid for, a forced reroll costs $3M, and a company that cannot pay is bankrupt. Your handhelds are
      close to standing three abreast, which is your cheapest source of money.

      You have five carts and three suites on the drawing board. Castellan will be slow to answer for as long as it has
      something better to do. Consider how long you want that to last.
skin:
  shapes:
    T: {name: handheld, plural: handhelds, icon: chip}
    S: {name: cart scanner, plural: cart scanners, icon: house}
    P: {name: suite, plural: suites, icon: tower}
  axes: {complexity: Cost and sophistication, value: Clinical value}
  areas: {T3: Emergency care, T2: Family doctors, T1: Vets and midwives, S3: Specialist clinics, S2: Hospital wards,
          S1: Rural clinics, P3: Research hospitals, P2: City hospitals, P1: Refurbished suites}
formations:
  - companies: 2
    start:
      - {cash: 50, idle: {T: 9, S: 3}, board: {h9: P, g7: P, h5: P, e8: S, f5: S, f2: S}}
      - {cash: 63, idle: {T: 4, S: 5, P: 3}, board: {a3: T, b3: T, a6: T, c6: T, b8: T, d6: S}}
zones:
  - {headline: Insurers pay for scans made with handhelds, cells: [T2, T3], on: [operate], amount: 4,
     announce_round: 1, first_round: 8}
  - {headline: Clinics find the cheap picture good enough, cells: [S1, S2], on: [launch], amount: 4,
     first_round: 12, last_round: 20}
  - {headline: Hospitals put off buying new suites, cells: [P1, P2, P3], on: [operate], amount: -4,
     announce_round: 16, first_round: 18}
goals:
  - Explain how a series of sound decisions can leave an incumbent exposed.
  - Use a rival's incentives to time an entry.
questions:
  - Castellan, in which round did you first launch a handheld? What had you preferred until then, and were you wrong?
  - Pocketwave, when did you move up? Did you attack Castellan's products or go round them?
  - Where Castellan won, did it win by answering the entrant or by harvesting well?
  - Who would win if the game ran ten more rounds? What does that say about a chief executive's horizon?
teaching_note: |
  ## What it teaches

  Disruption from the low end, felt from inside. Nobody tells Castellan to ignore the entrant: the numbers do. Value then
  moves in three steps: handhelds earn more from round 8 (known from the start), entering clinics is subsidised in rounds
  12–20 (a surprise), and suites earn $4M less from round 18 (two rounds' warning). Starting cash is set so that bots win
  about equally from either seat; the entrant is not fated to win.

  ## A 75-minute plan

  | Minutes | Do |
  |---|---|
  | 0–12 | Students join and read. Ask the room which firm it would rather run |
  | 12–16 | Start, then pause. Teams read their briefing and write down the rival's likely plan |
  | 16–48 | Play 28 rounds. Near round 10, ask the room “Who is winning at your table?” |
  | 48–68 | Have Castellan teams read out their early reasons. Then show their boards at round 20 |
  | 68–75 | Remedies: a separate unit, a different hurdle rate, buying the entrant, or a graceful harvest |

  ## What to watch for

  Expect Castellan to lead on cash early while its position drains. Students who know the theory may rush into
  handhelds at once and leave rich years unused, which is as instructive as answering late. Press the class on the
  Castellan teams that never answered and still won.
