// The word of the day, which is the same for everyone.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { today } from '../storage/records.ts';
import { Button, Dialog } from '../ui/controls.tsx';
import { isOnlyHere, linkTo, Share } from '../ui/share.tsx';
import { chosenPicture } from './parts/options.tsx';
import { Solo } from './parts/solo.tsx';
import { DRAWINGS } from './parts/stage.tsx';

function ShareResult({ result }: { result: string }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button kind="primary" icon="share" onClick={() => setIsOpen(true)}>
        Share result
      </Button>
      {isOpen && (
        <Dialog title="Share your result" onClose={() => setIsOpen(false)}>
          <Share
            label="It gives nothing away"
            text={isOnlyHere() ? result : `${result}\n${linkTo('#/daily')}`}
          />
        </Dialog>
      )}
    </>
  );
}

export function DailyScreen(): VNode {
  // Midnight does not take away a game that has begun.
  const [date] = useState(today);
  return (
    <Solo
      slot={`daily-${date}`}
      title="Word of the day"
      setup={{ game: 'daily', date }}
      Picture={DRAWINGS[chosenPicture()]}
      intro="Everyone has the same word today. Pick a letter."
      actions={({ result = '' }) => <ShareResult result={result} />}
      more={() => (
        <small>
          A new word comes at midnight. Until then, <a href="#/classic">play classic</a>.
        </small>
      )}
    />
  );
}
