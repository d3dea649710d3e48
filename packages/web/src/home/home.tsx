// The first screen: one tap to a game.
import { counted } from '@hangman-lab/messages';
import type { ComponentChildren, VNode } from 'preact';
import { Streak } from '../games/parts/ending.tsx';
import { Snowman } from '../pictures/snowman.tsx';
import { receivedLists, titleOf } from '../storage/lists.ts';
import { results, today } from '../storage/records.ts';
import { useStore } from '../storage/store.ts';
import { Button } from '../ui/controls.tsx';
import { Icon, type IconName } from '../ui/icon.tsx';
import { Page } from '../ui/page.tsx';
import './home.css';

interface TileProps {
  readonly to: string;
  readonly icon: IconName;
  readonly colour: 'sun' | 'coral' | 'mint' | 'sky' | 'lilac' | 'rose';
  readonly name: string;
  readonly children: ComponentChildren;
}

function Tile({ to, icon, colour, name, children }: TileProps): VNode {
  return (
    <a class="door" href={`#/${to}`}>
      <span class="badge" style={{ background: `var(--${colour})` }}>
        <Icon name={icon} />
      </span>
      <span>
        <b dir="auto">{name}</b> <small>{children}</small>
      </span>
    </a>
  );
}

export function HomeScreen(): VNode {
  useStore();
  const daily = results.all().find(([, { game, date }]) => game === 'daily' && date === today());
  const lists = receivedLists.all();
  const tools = (
    <>
      <Button kind="round" icon="trophy" href="#/statistics">
        Statistics
      </Button>
      <Button kind="round" icon="sliders" href="#/settings">
        Settings
      </Button>
    </>
  );
  return (
    <Page title="Hangman" back={null} width="wide" tools={tools}>
      <div class="hero">
        <Snowman stage={0} />
        <div class="pitch">
          <div class="logo" aria-hidden="true">
            {[...'GU_SS'].map((letter, index) => (
              <span key={index} class={letter === '_' ? 'gap' : ''}>
                {letter === '_' ? '?' : letter}
              </span>
            ))}
          </div>
          <p>Find the word before your lives run out. Then ask the coach: was it skill, or luck?</p>
          <Button kind="primary" icon="play" href="#/classic">
            Play
          </Button>
        </div>
      </div>
      <div class="doors">
        <Tile to="daily" icon="calendar" colour="sun" name="Word of the day">
          {daily ? 'Done for today. See your result.' : 'The same word for everyone'}{' '}
          <Streak game="daily" />
        </Tile>
        <Tile to="topics" icon="bulb" colour="sky" name="Topics">
          Animals, food, space and more, with hints
        </Tile>
        {lists.map(([id, list]) => (
          <Tile key={id} to={`list/${list.code}`} icon="book" colour="mint" name={titleOf(list)}>
            Your list of {counted(list.size, 'word')}
          </Tile>
        ))}
      </div>
      <h2>More ways to play</h2>
      <div class="doors games">
        <Tile to="friend" icon="friends" colour="rose" name="Play a friend">
          Set a secret word, here or in a link
        </Tile>
        <Tile to="guess" icon="robot" colour="lilac" name="I guess your word">
          Can you beat the computer?
        </Tile>
        <Tile to="capitals" icon="globe" colour="sky" name="Capitals">
          Name the city and stop SKYNET
        </Tile>
        <Tile to="duel" icon="swords" colour="coral" name="Duel">
          Take turns. The last letter wins.
        </Tile>
        <Tile to="tech" icon="code" colour="mint" name="Tech">
          Computer words, for points
        </Tile>
        <Tile to="solver" icon="search" colour="sun" name="Solver">
          Stuck in another game? Get help.
        </Tile>
      </div>
      <h2>For the classroom</h2>
      <div class="doors">
        <Tile to="teacher" icon="book" colour="mint" name="Your own words">
          This week’s spelling list on every tablet, with no accounts
        </Tile>
        <Tile to="lab" icon="flask" colour="lilac" name="The lab">
          Race strategies, write a bot and see why it loses
        </Tile>
      </div>
    </Page>
  );
}
