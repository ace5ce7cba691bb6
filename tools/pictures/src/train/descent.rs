//! Fits the weights of `picture::network` by AdamW. Each convolution is one product of matrices.

use std::f32::consts::PI;

use ndarray::{Array2, Axis, Zip};

use crate::{dice::Dice, picture::network::Layer};

const BATCH: usize = 64;

pub trait Example {
    fn input(&self) -> impl Iterator<Item = f32>;

    /// Gives the loss of the network's outputs, and replaces them with its gradient.
    fn loss(&self, outputs: &mut [f32]) -> f32;
}

pub struct Schedule {
    pub epochs: usize,
    pub rate: f32,
    pub decay: f32,
}

/// Gives the weights in the format that `Network::load` reads.
pub fn fit(
    layers: &[Layer],
    examples: &mut [impl Example],
    schedule: &Schedule,
    dice: &Dice,
) -> Vec<u8> {
    let mut layers: Vec<Learner> = layers
        .iter()
        .map(|&layer| Learner::new(layer, dice))
        .collect();
    let steps = schedule.epochs * (examples.len() / BATCH);
    let mut step = 0;
    for epoch in 1..=schedule.epochs {
        dice.shuffle(examples);
        let mut loss = 0.0;
        for batch in examples.chunks_exact(BATCH) {
            step += 1;
            let progress = step as f32 / steps as f32;
            let rate =
                schedule.rate * (progress * 30.0).min(1.0) * (1.0 + (PI * progress).cos()) / 2.0;
            loss += learn(&mut layers, batch, rate, schedule.decay);
        }
        println!("epoch {epoch}: loss {:.5}", loss / examples.len() as f32);
    }
    layers.iter().flat_map(Learner::bytes).collect()
}

fn learn(layers: &mut [Learner], batch: &[impl Example], rate: f32, decay: f32) -> f32 {
    let mut values: Vec<f32> = batch.iter().flat_map(Example::input).collect();
    let mut inputs = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        if index > 0 {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        let windows = layer.gather(&values);
        let outputs = windows.dot(&layer.weights.values) + &layer.biases.values;
        inputs.push((values, windows));
        values = into_rows(outputs);
    }

    let outputs = values.len() / BATCH;
    let losses = batch.iter().zip(values.chunks_mut(outputs));
    let loss = losses.map(|(example, outputs)| example.loss(outputs)).sum();

    for (index, (layer, (input, windows))) in layers.iter_mut().zip(inputs).enumerate().rev() {
        let shape = (windows.nrows(), layer.shape.outputs);
        let gradient = Array2::from_shape_vec(shape, std::mem::take(&mut values))
            .expect("one for each output");
        if index > 0 {
            values = layer.scatter(&into_rows(gradient.dot(&layer.weights.values.t())), &input);
        }
        layer.weights.step(&windows.t().dot(&gradient), rate, decay);
        layer
            .biases
            .step(&gradient.sum_axis(Axis(0)).insert_axis(Axis(0)), rate, 0.0);
    }
    loss
}

fn into_rows(matrix: Array2<f32>) -> Vec<f32> {
    if matrix.is_standard_layout() {
        matrix.into_raw_vec_and_offset().0
    } else {
        matrix.iter().copied().collect()
    }
}

struct Learner {
    shape: Layer,
    windows: Vec<std::ops::Range<usize>>,
    weights: Parameters,
    biases: Parameters,
}

impl Learner {
    fn new(shape: Layer, dice: &Dice) -> Self {
        let reach = (6.0 / shape.fan_in() as f32).sqrt();
        let weights =
            Array2::from_shape_simple_fn((shape.fan_in(), shape.outputs), || dice.around(reach));
        Self {
            shape,
            windows: shape.windows().collect(),
            weights: Parameters::new(weights),
            biases: Parameters::new(Array2::zeros((1, shape.outputs))),
        }
    }

    /// One row for each output point of each example, of the inputs under its kernel.
    fn gather(&self, input: &[f32]) -> Array2<f32> {
        let shape = (BATCH * self.shape.output().side.pow(2), self.shape.fan_in());
        let mut rows = Vec::with_capacity(shape.0 * shape.1);
        for example in input.chunks(input.len() / BATCH) {
            for window in &self.windows {
                rows.extend_from_slice(&example[window.clone()]);
            }
        }
        Array2::from_shape_vec(shape, rows).expect("whole windows")
    }

    /// The reverse of `gather` for gradients, and on through the ReLU that made `input`.
    fn scatter(&self, rows: &[f32], input: &[f32]) -> Vec<f32> {
        let mut gradient = vec![0.0; input.len()];
        let mut parts = rows.chunks(self.windows[0].len());
        for example in gradient.chunks_mut(input.len() / BATCH) {
            for (window, part) in self.windows.iter().zip(&mut parts) {
                example[window.clone()]
                    .iter_mut()
                    .zip(part)
                    .for_each(|(sum, it)| *sum += it);
            }
        }
        for (gradient, &input) in gradient.iter_mut().zip(input) {
            *gradient = if input > 0.0 { *gradient } else { 0.0 };
        }
        gradient
    }

    fn bytes(&self) -> Vec<u8> {
        let weights = &self.weights.values;
        let scale = weights.fold(0.0, |most: f32, it| most.max(it.abs())) / 127.0;
        let floats = [&scale].into_iter().chain(&self.biases.values);
        let bytes = weights
            .iter()
            .map(|weight| (weight / scale).round() as i8 as u8);
        floats
            .flat_map(|it| it.to_le_bytes())
            .chain(bytes)
            .collect()
    }
}

struct Parameters {
    values: Array2<f32>,
    mean: Array2<f32>,
    square: Array2<f32>,
}

impl Parameters {
    fn new(values: Array2<f32>) -> Self {
        Self {
            mean: Array2::zeros(values.dim()),
            square: Array2::zeros(values.dim()),
            values,
        }
    }

    /// The schedule's slow start stands in for Adam's correction of the first averages.
    fn step(&mut self, gradient: &Array2<f32>, rate: f32, decay: f32) {
        Zip::from(&mut self.values)
            .and(&mut self.mean)
            .and(&mut self.square)
            .and(gradient)
            .for_each(|value, mean, square, &gradient| {
                // Averages that dwindle to subnormal numbers would slow the processor many times.
                let gradient = gradient + 1e-12;
                *mean += 0.1 * (gradient - *mean);
                *square += 0.005 * (gradient * gradient - *square);
                *value -= rate * (*mean / (square.sqrt() + 1e-6) + decay * *value);
            });
    }
}

/// The loss of a yes-or-no output, which is replaced with its gradient.
pub fn binary_loss(output: &mut f32, is_so: bool) -> f32 {
    let chance = crate::picture::network::sigmoid(output.clamp(-20.0, 20.0));
    *output = chance - f32::from(is_so);
    -(1.0 - output.abs()).max(1e-7).ln()
}
