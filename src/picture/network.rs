//! Runs a small convolutional network. A dense layer is one whose kernel covers its whole input.

/// A square of `side` by `side` points, each with `channels` values.
#[derive(Clone, Copy)]
pub(crate) struct Volume {
    pub side: usize,
    pub channels: usize,
}

/// A convolution without padding. All but the last are followed by a ReLU.
#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub input: Volume,
    pub kernel: usize,
    pub stride: usize,
    pub outputs: usize,
}

impl Layer {
    pub const fn new(input: Volume, kernel: usize, stride: usize, outputs: usize) -> Self {
        Self {
            input,
            kernel,
            stride,
            outputs,
        }
    }

    pub const fn dense(input: Volume, outputs: usize) -> Self {
        Self::new(input, input.side, 1, outputs)
    }

    pub const fn output(self) -> Volume {
        Volume {
            side: (self.input.side - self.kernel) / self.stride + 1,
            channels: self.outputs,
        }
    }

    /// How many inputs one output depends on.
    pub const fn fan_in(self) -> usize {
        self.kernel * self.kernel * self.input.channels
    }

    /// For each output point and each row of its kernel, the inputs that the row covers.
    pub fn windows(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let (Volume { side, channels }, points) = (self.input, self.output().side);
        (0..points * points).flat_map(move |point| {
            let (left, top) = (point % points * self.stride, point / points * self.stride);
            (top..top + self.kernel).map(move |y| {
                let start = (y * side + left) * channels;
                start..start + self.kernel * channels
            })
        })
    }
}

struct Trained {
    layer: Layer,
    biases: Vec<f32>,
    /// For each input of the kernel, its weight in each output.
    weights: Vec<f32>,
}

pub(crate) struct Network(Vec<Trained>);

impl Network {
    /// For each layer, `bytes` holds a scale and the biases as little-endian `f32`, and then each
    /// weight as a signed byte, in units of the scale.
    pub fn load(layers: &[Layer], mut bytes: &[u8]) -> Self {
        let mut take = |count| bytes.split_off(..count).expect("weights for every layer");
        let load = |&layer: &Layer| {
            let floats = take(4 * (1 + layer.outputs)).as_chunks().0;
            let scale = f32::from_le_bytes(floats[0]);
            let weights = take(layer.fan_in() * layer.outputs).iter();
            Trained {
                layer,
                biases: floats[1..]
                    .iter()
                    .copied()
                    .map(f32::from_le_bytes)
                    .collect(),
                weights: weights.map(|&byte| f32::from(byte as i8) * scale).collect(),
            }
        };
        Self(layers.iter().map(load).collect())
    }

    pub fn run(&self, mut values: Vec<f32>) -> Vec<f32> {
        for (index, trained) in self.0.iter().enumerate() {
            if index > 0 {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            values = trained.apply(&values);
        }
        values
    }
}

impl Trained {
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let Layer {
            kernel, outputs, ..
        } = self.layer;
        let mut output = self.biases.repeat(self.layer.output().side.pow(2));
        let kernel_rows = self.weights.chunks(self.weights.len() / kernel).cycle();
        for (index, (window, weights)) in self.layer.windows().zip(kernel_rows).enumerate() {
            let sums = &mut output[index / kernel * outputs..][..outputs];
            for (&value, weights) in input[window].iter().zip(weights.chunks_exact(outputs)) {
                // After a ReLU, most are.
                if value != 0.0 {
                    for (sum, weight) in sums.iter_mut().zip(weights) {
                        *sum += value * weight;
                    }
                }
            }
        }
        output
    }
}

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

pub(crate) fn softmax(logits: &mut [f32]) {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|it| *it = (*it - most).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|it| *it /= sum);
}
