import type { ReactNode } from 'react';
import type { TrainingSettings } from '../../specificity/settings';
import { histogram } from '../../stats/histogram';
import { mean, standardDeviation } from '../../stats/moments';
import Histogram, { type HistogramProps } from '../charts/histogram';
import { formatScore } from '../ui/format';

interface DistributionProps extends Pick<HistogramProps, 'outline' | 'ceiling' | 'height'> {
  name: string;
  scores: number[];
  settings: TrainingSettings;
}

/** A model's scores for the corpus, under the Gaussian that training pulls them toward. */
export function Distribution({ name, scores, settings, ...rest }: DistributionProps): ReactNode {
  const { referenceMean, referenceDeviation } = settings;
  const moments = `μ ${formatScore(mean(scores), 3)}, σ ${formatScore(standardDeviation(scores), 3)}`;
  return (
    <Histogram
      {...rest}
      label={`${name}: histogram of the corpus’s scores, ${moments}`}
      counts={histogram(scores)}
      barsLabel={`${name}: ${moments}`}
      reference={{
        label: `Reference: μ ${referenceMean}, σ ${referenceDeviation}`,
        mean: referenceMean,
        standardDeviation: referenceDeviation,
      }}
    />
  );
}
