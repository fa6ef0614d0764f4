#include "viewer/ui/platform/speaker.h"

#include <windows.h>
// These need the one above.
#include <mmreg.h>
#include <mmsystem.h>

#include <cstdlib>
#include <future>
#include <list>

#include "viewer/ui/state/sound.h"

namespace golad::viewer {
namespace {

/// Windows mixes all that is open, and gives each opening the device that is the usual one now.
void play_to_end(std::vector<float> samples) {
  constexpr WAVEFORMATEX kFormat{.wFormatTag = WAVE_FORMAT_IEEE_FLOAT,
                                 .nChannels = 1,
                                 .nSamplesPerSec = kSamplesPerSecond,
                                 .nAvgBytesPerSec = kSamplesPerSecond * sizeof(float),
                                 .nBlockAlign = sizeof(float),
                                 .wBitsPerSample = 8 * sizeof(float),
                                 .cbSize = 0};
  HWAVEOUT output = nullptr;
  if (waveOutOpen(&output, WAVE_MAPPER, &kFormat, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) return;
  WAVEHDR block{};
  block.lpData = reinterpret_cast<char*>(samples.data());
  block.dwBufferLength = samples.size() * sizeof(float);
  waveOutPrepareHeader(output, &block, sizeof block);
  constexpr DWORD kSpareMilliseconds = 300;
  if (waveOutWrite(output, &block, sizeof block) == MMSYSERR_NOERROR)
    Sleep(1000 * samples.size() / kSamplesPerSecond + kSpareMilliseconds);
  waveOutReset(output);
  waveOutUnprepareHeader(output, &block, sizeof block);
  waveOutClose(output);
}

}  // namespace

class Speaker::Device {
 public:
  std::list<std::future<void>> sounding;
};

Speaker::Speaker() : device_(std::make_unique<Device>()) {}
Speaker::~Speaker() = default;

void Speaker::play(const std::vector<float>& samples) {
  constexpr std::size_t kMostAtOnce = 16;
  std::erase_if(device_->sounding, [](const std::future<void>& sound) {
    return sound.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  if (std::getenv("GOLAD_SILENT") == nullptr && device_->sounding.size() < kMostAtOnce)
    device_->sounding.push_back(std::async(std::launch::async, play_to_end, samples));
}

}  // namespace golad::viewer
